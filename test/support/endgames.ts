import { Cursor, english, getVariant, parseFen, Position } from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { beforeAll, describe, expect, test } from 'vitest';
import { conformance } from './helpers.js';

const FACTS = conformance('endgames');

let threePieces;

/** English's tables to three pieces, built once, and the progress that was reported. */
export function englishTables() {
  if (!threePieces) {
    const progress = [];
    const tables = buildTables(english, { pieces: 3, onProgress: (each) => progress.push(each) });
    threePieces = { tables, progress };
  }
  return threePieces;
}

/** Puts the cursor on every placement of a material such as `KM-K`, with White to move. */
export function forEachPlacement(variant, material, visit) {
  const { board } = variant;
  const pieces = material.split('-').flatMap((side, index) =>
    [...side].map((letter) => ({
      color: ['white', 'black'][index],
      kind: letter === 'K' ? 'king' : 'man',
    })),
  );
  const crowns = (color, square) =>
    variant.promotion.squares?.[color].map(board.parse).includes(square) ??
    board.coordinates(square).rank === (color === 'white' ? board.height - 1 : 0);
  const allowed = pieces.map(({ color, kind }) =>
    board.squares.filter((square) => kind === 'king' || !crowns(color, square)),
  );
  const cursor = new Cursor(Position.initial(variant));
  const squares = [];
  (function place(index) {
    if (index === pieces.length) {
      cursor.setUp('white', pieces, squares);
      return visit(cursor);
    }
    const [piece, last] = [pieces[index], pieces[index - 1]];
    const floor = last?.color === piece.color && last.kind === piece.kind ? squares[index - 1] : 0;
    for (const square of allowed[index]) {
      if (square <= floor || squares.includes(square)) continue;
      squares.push(square);
      place(index + 1);
      squares.pop();
    }
  })(0);
}

function tally(tables, material) {
  const counts = { win: 0, draw: 0, loss: 0 };
  let longest = 0;
  forEachPlacement(tables.variant, material, (cursor) => {
    const { result, plies } = tables.probe(cursor);
    counts[result]++;
    if (result === 'win') longest = Math.max(longest, plies);
  });
  return [counts.win, counts.draw, counts.loss, longest];
}

/** Tests every published and computed fact about a variant that has from `fewest` to `most` pieces. */
export function describeFacts(id, fewest, most, builtTables) {
  const variant = getVariant(id);
  const fits = (count) => count >= fewest && count <= most;
  const fitsFen = (fen) => fits(parseFen(variant, fen).pieces().length);
  const materialOf = (fen) =>
    ['white', 'black']
      .map(
        (color) =>
          'K'.repeat(parseFen(variant, fen).count(color, 'king')) +
          'M'.repeat(parseFen(variant, fen).count(color, 'man')),
      )
      .join('-');

  describe(`${id} to ${most} pieces`, () => {
    let tables;
    beforeAll(() => {
      tables = builtTables?.() ?? buildTables(variant, { pieces: most });
      return () => (tables = undefined);
    }, 3_600_000);

    for (const [material, row] of Object.entries(FACTS.computed[id] ?? {})) {
      if (!fits(material.length - 1)) continue;
      test(material, () => expect(tally(tables, material)).toEqual(row.slice(0, 4)));
    }
    for (const [fen, plies] of Object.entries(FACTS.publishedLongestWins[id] ?? {})) {
      if (!fitsFen(fen)) continue;
      test(`${fen} is the longest win of its kind`, () => {
        expect(tables.probe(parseFen(variant, fen))).toEqual({ result: 'win', plies });
        if (!FACTS.computed[id]) expect(tally(tables, materialOf(fen))[3]).toBe(plies);
      });
    }
    for (const [, name, fen, result, plies] of FACTS.studies.rows.filter(([each]) => each === id)) {
      if (!fitsFen(fen)) continue;
      test(name, () =>
        expect(tables.probe(parseFen(variant, fen))).toEqual({ result, plies: plies ?? undefined }),
      );
    }
  });
}
