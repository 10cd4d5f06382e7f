import { type Color, Cursor, Position, type PositionSetup, type Variant } from '../core/index.js';

/** Games that are played alike share their weights. Each family bears the id of the one trained on. */
export type Family =
  | 'english'
  | 'russian'
  | 'international'
  | 'frisian'
  | 'turkish'
  | 'dameo'
  | 'gothic'
  | 'bashni'
  | 'lasca'
  | 'antidraughts'
  | 'breakthrough';

/** Whose weights a variant takes. It goes by the rules alone, so your own finds its nearest kin. */
export function familyOf(variant: Variant): Family {
  const pieces = Position.initial(variant).pieces();
  const { board, movement, capture, stacking } = variant;
  const black = pieces.filter(([, { color }]) => color === 'black');
  if (winnerWith(variant, black) === 'white') return 'antidraughts';
  const crowned = new Map(pieces).set(black[0]![0], { color: 'black', kind: 'king' });
  if (winnerWith(variant, crowned) === 'black' && !winnerWith(variant, pieces)) {
    return 'breakthrough';
  }
  if (stacking) return movement.flyingKings ? 'bashni' : 'lasca';
  if (board.played === 'all') {
    if (!movement.flyingKings) return 'gothic';
    return movement.man.includes('left') ? 'turkish' : 'dameo';
  }
  if (!movement.flyingKings) return 'english';
  if (capture.man.includes('forward')) return 'frisian';
  return board.height > 8 ? 'international' : 'russian';
}

/** What the win rules make of these pieces, with White to move. */
function winnerWith(variant: Variant, pieces: PositionSetup['pieces']): Color | null | undefined {
  return new Cursor(Position.from(variant, { turn: 'white', pieces })).outcome()?.winner;
}
