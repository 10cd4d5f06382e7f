import { MessageChannel } from 'node:worker_threads';
import {
  english,
  formatMove,
  Game,
  GameTree,
  international,
  parseFen,
  parsePdn,
  russian,
  treeFromPdn,
  variants,
} from 'draughtskit';
import { reviewGame } from 'draughtskit/review';
import { Engine, Searcher, serveSearch } from 'draughtskit/search';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { accuracyOf, turningPointOf } from '../../src/review/verdicts.js';
import { exampleVariant, played } from '../support/helpers.js';

const QUICK = { nodes: 500 };
/** The Haarlem shot, from every primer: 2. 37-32 loses two men. */
const HAARLEM = '1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26';
const gameOf = (moves, tags = '') => treeFromPdn(`[GameType "20"] ${tags} ${moves} *`);
const verdictsOf = ({ moves }) => moves.map(({ verdict }) => verdict);
const figuresOf = ({ moves, accuracy }) => [accuracy, moves.map((move) => ({ ...move, node: 0 }))];
const isMarked = (verdict) => ['inaccuracy', 'mistake', 'blunder'].includes(verdict);

function localSearcher() {
  const { port1, port2 } = new MessageChannel();
  serveSearch(port2);
  const searcher = new Searcher(() => Object.assign(port1, { terminate: () => port1.close() }));
  onTestFinished(() => searcher.close());
  return searcher;
}

/** A plain object that passes each call on, in its turn. */
function queued(searcher) {
  let last = Promise.resolve();
  return { search: (...args) => (last = last.then(() => searcher.search(...args))) };
}

describe('the verdicts', () => {
  test('blame the move that allows a shot, and no other', async () => {
    const review = await reviewGame(gameOf(HAARLEM, '[Result "0-2"]'), QUICK);
    const { moves, accuracy, turningPoint } = review;
    expect(verdictsOf(review).map(isMarked).lastIndexOf(true)).toBe(2);
    expect(moves[2]).toMatchObject({
      color: 'white',
      verdict: 'blunder',
      better: moves[2].line[0],
    });
    expect([moves[6].verdict, turningPoint]).toEqual(['forced', moves[2]]);
    expect(moves[2].score).toBeLessThan(-120);
    expect(accuracy.white).toBeLessThan(accuracy.black - 30);
  });

  test('blame a shot that is missed', async () => {
    const { moves } = await reviewGame(gameOf('1. 32-28 18-23 2. 37-32 12-18'), { nodes: 2500 });
    expect([moves[3].verdict, formatMove(moves[3].node.before, moves[3].better)]).toEqual([
      'blunder',
      '23-29',
    ]);
  });

  test('spare a side that has lost already, and one that still wins', async () => {
    const fen = '[FEN "W:W31,32,33:B1-20"]';
    const review = await reviewGame(gameOf('1. 32-28 19-23 2. 28x19 14x23 3. 33-29', fen), QUICK);
    expect(verdictsOf(review).filter(isMarked)).toEqual([]);
  });

  test('follow the draw rules: to repeat is to throw away a win', async () => {
    const moves = '29-25 4-8 25-29 8-4 29-25 4-8 25-29 8-4';
    const game = played(english, 'W:WK29,K30,K31,K32:BK4', moves);
    const review = await reviewGame(game, QUICK);
    expect(game.outcome.reason).toBe('repetition');
    expect(review.moves.at(-1).chances).toBe(0.5);
    expect(review.moves.findLast(({ verdict }) => verdict === 'blunder').color).toBe('white');
    expect(review.turningPoint).toBeUndefined();
  });

  test('start afresh at a set-up', async () => {
    const tree = new GameTree(international);
    const setup = parseFen(international, 'W:W26,27,32,38:B16,17');
    tree.root.play('32-28').play('27-21', { setup });
    const { moves } = await reviewGame(tree, QUICK);
    expect(Math.abs(moves[0].score)).toBeLessThan(50);
    expect([moves[1].verdict, moves[1].node.evaluation]).toEqual(['best', { winInMoves: 1 }]);
  });

  // With the real engine. scripted.test.ts holds these figures to values known beforehand.
  test.each([...variants, exampleVariant('konane'), exampleVariant('kitchen')])(
    'add up in $id',
    async (variant) => {
      const [game, random] = [new Game(variant), seededRandom(7)];
      while (!game.outcome && game.ply < 12) {
        const moves = game.legalMoves();
        game.play(moves[Math.floor(random() * moves.length)]);
      }
      const { moves, tree } = await reviewGame(game, { nodes: 30 });
      expect(moves.map(({ move }) => move)).toEqual(game.history.map(({ move }) => move));
      moves.slice(1).forEach(({ color, chances, loss, verdict, better, node }, index) => {
        const fall = moves[index].chances - chances;
        expect(loss).toBeCloseTo(color === 'white' ? fall : -fall, 9);
        expect(verdict === 'forced').toBe(node.before.legalMoves().length === 1);
        expect(better === undefined).toBe(verdict === 'forced' || verdict === 'best');
        expect(node.glyphs.length).toBe(Number(isMarked(verdict)));
      });
      expect(treeFromPdn(tree.toPdn(), { variant }).mainLine().length).toBe(game.ply);
    },
  );
});

describe('from the chances alone', () => {
  /** Moves by turns from White, given White's chances before the first and after each. */
  const swings = (...chances) =>
    chances.slice(1).map((after, ply) => ({
      isChosen: true,
      ...(ply % 2 === 0
        ? { color: 'white', before: chances[ply], after }
        : { color: 'black', before: 1 - chances[ply], after: 1 - after }),
    }));

  test('a slow loss turns at the costliest move since the game was level', () => {
    const game = swings(0.5, 0.3, 0.45, 0.42, 0.42, 0.38, 0.38, 0.33, 0.33, 0.3, 0.3);
    expect(game.indexOf(turningPointOf(game, 'black'))).toBe(6);
    for (const winner of ['white', null, undefined]) {
      expect(turningPointOf(game, winner)).toBeUndefined();
    }
  });

  test("accuracy is the manual's formula, over the moves that mattered", () => {
    const game = swings(0.5, 0.5, 0.5, 0.1, 0.1, 0.02);
    expect([accuracyOf(game, 'white'), accuracyOf(game, 'black')]).toEqual([13.5, 100]);
  });
});

describe('the tree', () => {
  const NOTED =
    '{Start} 1. 32-28? {[%clk 0:09:57] Dull} 18-23 (1... 19-23 {Usual}) 2. 37-32! {Solid} 23-29 3. 34x23 17-22 4. 28x17 19x26';
  const reviewed = async (game) => (await reviewGame(game, QUICK)).tree;

  test("keeps the author's notes, and shows where the engine disagrees", async () => {
    const game = gameOf(NOTED);
    const before = game.toPdn();
    const tree = await reviewed(game);
    const [first, , third] = tree.mainLine();
    expect(game.toPdn()).toBe(before);
    expect([tree.root.comments, first.clock, first.children[1].comments]).toEqual([
      ['Start'],
      597,
      ['Usual'],
    ]);
    expect([first.glyphs, first.comments]).toEqual([['?'], ['Dull', 'Review: no mistake found.']]);
    const better = third.parent.children[1];
    expect([third.glyphs, third.comments]).toEqual([
      ['!'],
      ['Solid', `Review: blunder. ${formatMove(better.before, better.move)} was better.`],
    ]);
    expect(better.evaluation.score).toBeGreaterThan(third.evaluation.score + 100);
  });

  test('does not deny a blunder that came too late to matter', async () => {
    const moves = '1... 17-22 2. 28x17 11x22 3. 32-28 22-27?? 4. 31x22';
    const tree = await reviewed(await reviewed(gameOf(moves, '[FEN "B:W28,31-50:B1-17"]')));
    expect(tree.mainLine()[4].comments).toEqual(['Review: already decided.']);
  });

  test.each([HAARLEM, NOTED])('is the same when reviewed again', async (moves) => {
    const once = (await reviewed(gameOf(moves, '[Result "0-2"]'))).toPdn();
    expect((await reviewed(treeFromPdn(once))).toPdn()).toBe(once);
  });

  test('loses the notes of an earlier review that no longer hold', async () => {
    const first = await reviewed(gameOf(HAARLEM));
    const joined = first.toPdn().replace(/\{Review: /, '{My note. Review:\n');
    const searcher = new Engine(international, { evaluate: () => 0 });
    const { tree } = await reviewGame(treeFromPdn(joined), { searcher, depth: 1 });
    const node = tree.mainLine()[2];
    expect([node.glyphs, node.comments, node.commands]).toEqual([
      [],
      ['My note.'],
      { eval: '0.00' },
    ]);
    expect([...tree.walk()].length).toBe(9);
  });

  test('keeps a better line in which the reader has written', async () => {
    const first = await reviewed(gameOf(HAARLEM));
    const reply = first.mainLine()[1].children[1].children[0];
    reply.comments = ['Mine'];
    const second = await reviewed(await reviewed(first));
    expect(second.nodeAt(reply.path).comments).toEqual(['Mine']);
    expect(second.mainLine()[1].children.length).toBe(2);
  });

  test('comes from any form of a game, damaged or empty too', async () => {
    const [damaged] = parsePdn('[GameType "20"] 1. 32-28 1-40 2. 33-29 *');
    expect((await reviewed(damaged)).mainLine()[0].comments).toEqual(['1-40 2. 33-29']);
    expect(await reviewGame(new Game(russian))).toMatchObject({
      moves: [],
      accuracy: { white: 100, black: 100 },
    });
    await expect(reviewGame('1. 32-28')).rejects.toThrow('The game must be a Game, a GameTree');
    await expect(reviewGame(damaged, { searcher: new Engine(english) })).rejects.toThrow(
      'options.searcher must be in International',
    );
  });
});

describe('a searcher', () => {
  test('gives the same review, whatever it did before or does beside it', async () => {
    const alone = await reviewGame(gameOf(HAARLEM), QUICK);
    expect(alone.moves[2].verdict).toBe('blunder');
    const expected = figuresOf(alone);
    for (const searcher of [new Engine(international), localSearcher()]) {
      const [, second] = await Promise.all([
        reviewGame(gameOf('1. 32-28 18-23 2. 33-29'), { ...QUICK, searcher }),
        reviewGame(gameOf(HAARLEM), { ...QUICK, searcher }),
      ]);
      expect(figuresOf(second)).toEqual(expected);
    }
  });

  test('is not disturbed by searches in another variant, and ends the review when closed', async () => {
    const searcher = localSearcher();
    const expected = figuresOf(await reviewGame(gameOf(HAARLEM), QUICK));
    const onProgress = () => void searcher.search(new Game(english), { nodes: 10 });
    const review = await reviewGame(gameOf(HAARLEM), { ...QUICK, searcher, onProgress });
    expect(figuresOf(review)).toEqual(expected);
    const closed = reviewGame(gameOf(HAARLEM), { ...QUICK, searcher });
    setImmediate(() => searcher.close());
    await expect(closed).rejects.toThrow('The searcher was closed');
  });

  test.each([
    ['an Engine', () => new Engine(international)],
    ['a Searcher', localSearcher],
  ])('that is a wrapper makes the very searches that %s would', async (_, create) => {
    const inner = create();
    const spy = vi.spyOn(inner, 'search');
    async function searchesBy(searcher) {
      spy.mockClear();
      const review = await reviewGame(gameOf(HAARLEM), { ...QUICK, searcher });
      const results = await Promise.all(spy.mock.results.map(({ value }) => value));
      return [figuresOf(review), results];
    }
    const direct = await searchesBy(inner);
    expect(direct[1].length).toBeGreaterThan(8);
    expect(await searchesBy(queued(inner))).toEqual(direct);
  });

  test('that cannot keep to some moves is asked about each', async () => {
    const engine = new Engine(international);
    const searcher = { search: (start, { nodes }) => engine.search(start, { nodes }) };
    const { moves } = await reviewGame(gameOf(HAARLEM), { nodes: 2000, searcher });
    expect(moves[2].verdict).toBe('blunder');
    expect(moves[2].better).not.toEqual(moves[2].move);
  });

  test('reports each move, and stops when told', async () => {
    const controller = new AbortController();
    const steps = [];
    const onProgress = (step) => steps.push(step) === 3 && controller.abort(new Error('Enough'));
    const options = { ...QUICK, signal: controller.signal, onProgress };
    await expect(reviewGame(gameOf(HAARLEM), options)).rejects.toThrow('Enough');
    expect(steps).toEqual([1, 2, 3].map((done) => ({ done, total: 8 })));
  });

  test('on this thread lets a timer stop it, and also a review that waits its turn', async () => {
    const searcher = queued(new Engine(international));
    const signal = AbortSignal.timeout(1);
    const reviews = [1, 2].map(() =>
      reviewGame(gameOf(HAARLEM), { searcher, signal, milliseconds: 30 }),
    );
    const names = (await Promise.allSettled(reviews)).map(({ reason }) => reason.name);
    expect(names).toEqual(['TimeoutError', 'TimeoutError']);
  });
});
