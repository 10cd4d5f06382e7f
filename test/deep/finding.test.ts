import { gameFilter } from 'draughtskit/archives';
import { openingNames, openingOf } from 'draughtskit/openings';
import { expect, test } from 'vitest';
import { manifest, read } from '../support/corpus.js';
import { REFERENCE_RULES } from '../support/reference-rules.js';
import { createReference, referenceFen } from '../support/reference.js';
import { played } from '../support/helpers.js';

// The reader supplies the moves. The positions, and all that is asked of them, come from the reference.
const references = new Map(
  Object.entries(REFERENCE_RULES).map(([id, rules]) => [id, createReference(rules)]),
);

function replay(start, steps) {
  const { after } = references.get(start.variant.id);
  const line = [{ turn: start.turn, pieces: new Map(start.pieces()), runs: {} }];
  for (const { move } of steps) line.push(after(line.at(-1), move));
  return line;
}

const holds = ({ pieces }, square, color, kind = 'man') =>
  pieces.get(square)?.color === color && pieces.get(square).kind === kind;
const wedge = (at) => holds(at, 22, 'white') && holds(at, 23, 'white') && holds(at, 14, 'black');
const turnedWedge = (at, last) =>
  holds(at, last - 21, 'black') && holds(at, last - 22, 'black') && holds(at, last - 13, 'white');

function isKingAgainstFew({ pieces }) {
  if (pieces.size > 8) return false;
  return ['white', 'black'].some((color) => {
    const own = [...pieces.values()].filter((piece) => piece.color === color);
    const kings = own.filter(({ kind }) => kind === 'king').length;
    return kings >= 1 && own.length <= 5 && pieces.size - own.length === 3;
  });
}

const material = { side: { kings: { min: 1 }, pieces: { max: 5 } }, against: { pieces: 3 } };
const SEARCHES = [
  [{ pattern: 'W22,23:B14' }, wedge],
  [{ pattern: 'W22,23:B14', eitherColor: true }, (at, last) => wedge(at) || turnedWedge(at, last)],
  [{ material }, isKingAgainstFew],
  [{ material, pattern: 'WK10' }, (at) => holds(at, 10, 'white', 'king') && isKingAgainstFew(at)],
];

test.skipIf(manifest.length === 0)('real games match where a plain replay says', () => {
  const names = new Map(
    openingNames.rows.map(({ variant, name, moves }) => {
      const { start, history } = played(variant, undefined, moves);
      return [variant.id + referenceFen(replay(start, history).at(-1)), name];
    }),
  );
  const filters = SEARCHES.map(([criteria]) => gameFilter(criteria));
  const openings = ['Single Corner', 'Defiance', 'City Game', 'Chefneux Opening'];
  filters.push(
    ...openings.map((name) => gameFilter({ positions: openingNames.positionsOf(name) })),
  );
  const matches = filters.map(() => 0);

  for (const { file } of manifest) {
    for (const game of read(file)) {
      const { start, moves } = game;
      const hasSetup = moves.some(({ before }, ply) => before !== (moves[ply - 1]?.after ?? start));
      if (!start || hasSetup) continue;
      const line = replay(start, moves);
      const last = references.get(start.variant.id).places.length;
      // No named position has fewer men.
      const named = line.map(
        (at) => at.pieces.size >= 18 && names.get(start.variant.id + referenceFen(at)),
      );
      const plies = [
        ...SEARCHES.map(([, isMet]) => line.findIndex((at) => isMet(at, last))),
        ...openings.map((name) => named.indexOf(name)),
      ];
      expect(
        [filters.map(({ plyOf }) => plyOf(game) ?? -1), openingOf(game)?.name],
        `${file}:${game.line}`,
      ).toEqual([plies, named.findLast(Boolean)]);
      plies.forEach((ply, index) => (matches[index] += Number(ply >= 0)));
    }
  }
  expect(matches).not.toContain(0);
});
