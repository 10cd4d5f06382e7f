import {
  defineVariant,
  english,
  formatMove,
  Game,
  international,
  Position,
  russian,
  suicide,
  turkish,
  variantFromJSON,
} from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { OpeningBook } from 'draughtskit/openings';
import { reviewGame } from 'draughtskit/review';
import { chooseMove, evaluate, search, Searcher } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { englishTables } from '../support/endgames.js';
import { expectError, played } from '../support/helpers.js';
import { scatterEnding } from '../support/steering.js';

const { tables } = englishTables();

/** Plays the mover against the tables, and returns whether it won. */
function wins(game, moveIn) {
  const { turn } = game;
  while (!game.outcome) {
    game.play(game.turn === turn ? moveIn(game) : tables.bestMoves(game.position)[0]);
  }
  return game.outcome.winner === turn;
}

function leading(variant, ending, random) {
  const position = scatterEnding(variant, ending, random);
  return position.withTurn(position.count('white') > position.count('black') ? 'white' : 'black');
}

describe('a level that knows the ending', () => {
  test.each([
    ['KK v K', 2],
    ['KK v K', 4],
    ['KK v K', 8],
    ['KM v K', 4],
  ])('wins %s at level %i, with no ply to spare on the count', (ending, level) => {
    const random = seededRandom(level);
    for (let games = 0; games < 4;) {
      const position = leading(english, ending, random);
      const { result, plies } = tables.probe(position);
      if (result !== 'win' || plies < 9) continue;
      const game = played(english, `${position.toJSON()}:H${80 - plies}`);
      expect(
        wins(game, () => chooseMove(game, { level, random })),
        position.toJSON(),
      ).toBe(true);
      games++;
    }
  });

  test('restarts the count in time, where the whole win is too long for it', () => {
    // Any capture leaves three pieces, and a count that is long enough for them.
    const isWon = (game, color) => {
      if (game.outcome) return game.outcome.winner === color;
      const probe = tables.probe(game.position);
      if (probe) return probe.result === (game.turn === color ? 'win' : 'loss');
      const winsAfter = (move) => {
        game.play(move);
        const result = isWon(game, color);
        game.undo();
        return result;
      };
      return game.legalMoves()[game.turn === color ? 'some' : 'every'](winsAfter);
    };
    const random = seededRandom(1);
    let tried = 0;
    for (let count = 0; count < 25; count++) {
      const game = played(english, `${leading(english, 'KKK v K', random).toJSON()}:H76`);
      const { turn } = game;
      if (!isWon(game, turn)) continue;
      game.play(chooseMove(game, { random }));
      expect(isWon(game, turn), game.toFen()).toBe(true);
      tried++;
    }
    expect(tried).toBeGreaterThan(8);
  });

  test.each([
    [english, 'W:WK10,K25:BK1:H76', [4, 5, 6, 7, 8]],
    [russian, 'W:WKc1,Ke1,Kg1:BKh8:H26', [7]],
  ])('gives no king away as the count runs out (%#)', (variant, fen, levels) => {
    for (const level of levels) {
      const random = seededRandom(level);
      const game = played(variant, fen);
      const kings = game.position.count('white');
      while (!game.outcome) game.play(chooseMove(game, { level, random }));
      expect([game.outcome.winner, game.position.count('white')]).toEqual([null, kings]);
    }
  });

  test('plays the same whether or not the ending is cached, or was broken off', () => {
    const fen = 'W:WK1,K2:BK14';
    const [first, second] = [0, 1].map(() => played(defineVariant({ ...english }), fen));
    let polls = 0;
    const signal = {
      get aborted() {
        return ++polls > 10;
      },
    };
    expect(search(second.position, { nodes: 5000, signal }).winIn).toBeUndefined();
    const moves = [first, first, second].map((game) => chooseMove(game, { random: () => 0.5 }));
    expect(moves).toEqual([moves[0], moves[0], moves[0]]);
    expect(search(second.position, { nodes: 5000 }).winIn).toBe(33);
    expect(search(second.position, { nodes: 200 }).winIn).toBeUndefined();
  });
});

test('an exchange down to one piece each is no way to win in Turkish', () => {
  // Without the rule, White gives up one king to catch the other.
  const game = played(turkish, 'W:WKb7,Kh5:BKe8');
  expect(search(game.position, { nodes: 20_000 }).winIn).toBe(5);
  expect(search(game, { nodes: 20_000 }).score).toBe(0);
});

test('men alone earn no bonus for hunting a king', () => {
  const { position } = played(international, 'W:W36,47,48,49:BK5');
  expect(search(position, { depth: 4 }).score).toBe(search(position, { depth: 4, evaluate }).score);
});

test('only so many endings and weights are kept, however many variants are in use', () => {
  let calls = 0;
  const small = { board: { width: 4, height: 4 }, layout: { rows: 1 } };
  const others = Array.from({ length: 45 }, (_, index) =>
    variantFromJSON({ extends: 'russian', id: `house-${index}`, ...small }),
  );
  const counted = defineVariant({ ...others[0], id: 'counted', wins: [() => (calls++, null)] });
  const callsToSearch = (variant) => {
    calls = 0;
    search(Position.initial(variant), { depth: 4, nodes: 500 });
    return calls;
  };
  const weights = weightsFor(counted);
  const [first, second] = [callsToSearch(counted), callsToSearch(counted)];
  expect(second).toBeLessThan(first);
  for (const variant of others) {
    callsToSearch(variant);
    weightsFor(variant);
  }
  expect(callsToSearch(counted)).toBe(first);
  expect(weightsFor(counted)).not.toBe(weights);
});

test('the review knows a small ending, and does not blame a slower win', async () => {
  const game = played(suicide, 'W:WK17:B21,K19');
  game.play('17-13');
  const material = { side: { kings: 1 }, against: { kings: 1, men: 1 } };
  expect(buildTables(suicide, { material }).probe(game.position).result).toBe('loss');
  const { moves } = await reviewGame(game);
  expect(moves[0].verdict).toMatch(/best|good/);
});

describe('openings', () => {
  const start = Position.initial(english);

  test('the top level never puts off a win for the sake of variety', () => {
    const layout = { white: [6, 46, 47, 48], black: [5, 10, 15] };
    const game = new Game(variantFromJSON({ extends: 'breakthrough', layout }));
    expect(formatMove(game.position, chooseMove(game, { level: 8, random: () => 0.9 }))).toBe(
      '6-1',
    );
  });

  test('a book is followed while it lasts', async () => {
    const book = new OpeningBook(english);
    const game = new Game(english);
    game.play('12-16');
    book.add(game);
    expect(formatMove(start, chooseMove(start, { book, level: 8 }))).toBe('12-16');
    expect(game.legalMoves()).toContain(chooseMove(game, { book }));
    const searcher = new Searcher(() => expect.unreachable('The book needs no worker'));
    expect(formatMove(start, await searcher.chooseMove(start, { book }))).toBe('12-16');
    expectError(() => chooseMove(new Game(russian), { book }), 'invalid-argument', 'options.book');
    expectError(() => chooseMove(game, { book: {} }), 'invalid-argument', 'an OpeningBook');
  });
});
