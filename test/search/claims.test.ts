import { bashni, createBoard, defineVariant, frisian, Game, getVariant } from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { chooseMove, search } from 'draughtskit/search';
import { describe, expect, test } from 'vitest';
import { check, randomSources } from '../support/arbitraries.js';
import { RULEBOOKS } from '../support/draw-rulebooks.js';
import { played } from '../support/helpers.js';
import { pick, scatterEnding } from '../support/steering.js';

/** Whether `color` can force a win within so many plies, by trying every line on the game itself. */
function canForce(game, color, plies) {
  if (game.outcome || plies === 0) return game.outcome?.winner === color;
  const wins = (move) => {
    game.play(move);
    const isWon = canForce(game, color, plies - 1);
    game.undo();
    return isWon;
  };
  return game.turn === color ? game.legalMoves().some(wins) : game.legalMoves().every(wins);
}

/** Returns how many of the lines claim a forced end. */
function expectTrue(game, options) {
  const { lines } = search(game, options);
  const claims = lines.filter(({ winIn }) => winIn !== undefined);
  const name = `${game.variant.id} ${game.toFen()}`;
  for (const { winIn, line } of claims) {
    const winner = winIn > 0 === (game.turn === 'white') ? 'white' : 'black';
    const copy = game.clone();
    if (line === lines[0].line && line.length <= 4) {
      expect(canForce(copy, winner, line.length), name).toBe(true);
    }
    copy.play(line[0]);
    if (line.length <= 5) expect(canForce(copy, winner, line.length - 1), name).toBe(true);
    for (const move of line.slice(1)) copy.play(move);
    expect([copy.outcome?.winner, line.length], name).toEqual([winner, Math.abs(winIn)]);
  }
  return claims.length;
}

describe('a forced end that it claims is true', () => {
  // In Russian, White needs seven plies, and the count for this ending draws after ten. In Turkish,
  // the win in six passes through one piece against one, which is a draw.
  test.each([
    ['russian', 'W:WKe5:BKf6,c5:H2', 'white', 7, 7],
    ['russian', 'W:WKe5:BKf6,c5:H4', 'white', 7, undefined],
    ['russian', 'W:WKe5:BKf6,c5:H6', 'white', 7, undefined],
    ['turkish', 'W:Wh4:Bf2,Kg1', 'black', 6, 8],
  ])('where a draw rule may step in, in %s %s', (id, fen, leader, pliesWithoutDraws, plies) => {
    const game = played(getVariant(id), fen);
    const lawless = played(defineVariant({ ...game.variant, draws: [] }), fen);
    const quickestWin = (start) =>
      [1, 2, 3, 4, 5, 6, 7, 8].find((most) => canForce(start, leader, most));
    expect([quickestWin(lawless), quickestWin(game)]).toEqual([pliesWithoutDraws, plies]);
    const winIn = plies && (leader === game.turn ? plies : -plies);
    for (const depth of [7, 9]) {
      expect(search(game, { depth }).winIn).toBe(winIn);
      expect(expectTrue(game, { depth, lines: 3 })).toBe(plies ? 2 : 0);
    }
  });

  test.each([
    ['english', 'W:W14:BK9,K10'],
    ['international', 'W:WK7:B24,K45'],
  ])('where it is cut short as its best move turns out to lose, in %s', (id, fen) => {
    // Endgame tables give both as drawn.
    const game = played(getVariant(id), fen);
    for (let nodes = 20; nodes < 1500; nodes += 40) {
      expect(search(game, { nodes }).winIn).toBeUndefined();
    }
  });

  test('in the endings of every rulebook, where it claims many', () => {
    let claims = 0;
    for (const { id, variant } of RULEBOOKS) {
      check(4, randomSources(id), (random) => {
        const ending = pick(['KK v M', 'KM v K', 'KKK v K', 'KKM v MM'], random);
        const { position } = new Game(variant, {
          position: scatterEnding(variant, ending, random),
        });
        const game = new Game(variant, { fen: `${position.toJSON()}:H${pick([0, 4, 6], random)}` });
        if (!game.outcome) claims += expectTrue(game, { nodes: 4000, lines: 2 });
      });
    }
    expect(claims).toBeGreaterThan(40);
  });

  test.each(['frisian', 'turkish', 'russian'])('with tables, on a small board of %s', (id) => {
    const base = getVariant(id);
    const board = createBoard({
      width: id === 'turkish' ? 4 : 6,
      height: 6,
      played: base.board.played,
    });
    const variant = defineVariant({ ...base, board, layout: { rows: 1 } });
    const tables = buildTables(variant, { pieces: 3 });
    let found = 0;
    check(40, randomSources(id), (random) => {
      const position = scatterEnding(
        variant,
        pick(['KK v M', 'KM v M', 'MM v M', 'KM v MM'], random),
        random,
      );
      const game = new Game(variant, { position });
      if (!game.outcome) found += expectTrue(game, { nodes: 1500, tables });
    });
    expect(found).toBeGreaterThan(10);
  });
});

describe('its work is bounded', () => {
  test('where captures free captures', () => {
    const game = played(bashni, 'W:Wh8=WBBbbbBbbb,c3=WWWwWwwwwWw:Bc7=Bb,Kc1');
    expect(search(game, { depth: 3, nodes: 1e7 }).nodes).toBeLessThan(1e6);
    expect(game.legalMoves()).toContain(chooseMove(game, { level: 4 }));
  });

  test('where a reply is too complex to list', () => {
    const board = createBoard({ width: 16, height: 16 });
    const lattice = board.squares.filter((square) => {
      const { file, rank } = board.coordinates(square);
      return rank % 2 === 1 && rank < 15 && file < 15;
    });
    const variant = defineVariant({ ...frisian, id: 'huge', board });
    const game = new Game(variant, { fen: `B:WK${board.parse('c1')}:B${lattice}` });
    expect(game.legalMoves()).toContain(chooseMove(game, { level: 2, random: () => 0.9 }));
  });
});
