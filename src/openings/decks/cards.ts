import { Game, Position, type Variant } from '../../core/index.js';
import { type Opening, withMoves } from './deck.js';

// The opening tables of the IDF and the FMJD, at second hand from strategygames (MIT). A card is
// its lines, with commas between. A line is moves from the start, such as `c3d4 b6a5`; or it is
// "flying draughts", such as `a1>e5 d6>g5`, in which a man of each side is lifted and set down
// elsewhere. A dash is no move. Where the source's position disagrees with its moves, the moves stand.

const UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

export function openingsOn(cards: readonly string[], variant: Variant): Opening[] {
  return cards.flatMap((card, index) =>
    card.split(',').map((line, place): Opening => {
      const entries = line.split(' ').filter((entry) => entry !== '-');
      return {
        number: `${index + 1}-${'X'.repeat((place + 1) / 10)}${UNITS[(place + 1) % 10]!}`,
        barred: false,
        start: (options) =>
          line.includes('>')
            ? new Game(variant, {
                ...options,
                position: afterFlying(variant, entries, line.includes(' ')),
              })
            : withMoves(new Game(variant, options), entries),
      };
    }),
  );
}

/** Both men are lifted first, so one may land where the other stood. */
function afterFlying(
  variant: Variant,
  entries: readonly string[],
  isWhitesTurn: boolean,
): Position {
  const start = Position.initial(variant);
  const flights = entries.map((entry) => entry.split('>') as [string, string]);
  const lifted = flights.reduce((position, [from]) => position.with(from, undefined), start);
  return flights
    .reduce((position, [from, to]) => position.with(to, start.pieceAt(from)), lifted)
    .withTurn(isWhitesTurn ? 'white' : 'black');
}
