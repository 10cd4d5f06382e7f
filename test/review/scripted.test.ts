import { english, formatMove, Game, international, russian, sameMove, variants } from 'draughtskit';
import { reviewGame } from 'draughtskit/review';
import { describe, expect, test } from 'vitest';
import { exampleVariant } from '../support/helpers.js';

// Here the worth of every position is laid down beforehand, so each figure of a review is known.

const signOf = (color) => (color === 'white' ? 1 : -1);

/** A game in which every move is a choice, and a rival to each of its moves. */
function gameOfChoices(variant, plies) {
  let game = new Game(variant);
  function extend() {
    if (game.outcome || game.legalMoves().length < 2) return false;
    if (game.ply === plies) return true;
    return game.legalMoves().some((move) => {
      game.play(move);
      if (extend()) return true;
      game.undo();
      return false;
    });
  }
  // Some variants open with forced captures.
  while (!extend()) game = new Game(variant, { position: game.start.after(game.legalMoves()[0]) });
  const rivals = game.history.map(({ before, move }) =>
    before.legalMoves().findLast((other) => !sameMove(other, move)),
  );
  return { game, rivals };
}

/**
 * A searcher for which the game's positions are worth `scores` to White. At each ply the rival
 * move keeps the score as it was, and any move but those two loses.
 */
function scriptedSearcher({ game, rivals }, scores) {
  function worthOf({ history, ply }) {
    const left = history.findIndex(
      ({ move }, at) => at < game.ply && !sameMove(move, game.history[at].move),
    );
    if (left < 0) return scores[Math.min(ply, game.ply)];
    const { before, move } = history[left];
    return sameMove(move, rivals[left]) ? scores[left] : -9000 * signOf(before.turn);
  }
  return {
    async search(start) {
      const worth = worthOf(start);
      const keepsIt = (move) => {
        const next = start.clone();
        next.play(move);
        return worthOf(next) === worth;
      };
      const move = start.legalMoves().find(keepsIt);
      return { score: worth * signOf(start.turn), line: move ? [move] : [] };
    },
  };
}

// The scales, thresholds and formulas are those of the manual.
describe.each([
  { variant: international, scale: 125 },
  { variant: english, scale: 85 },
  { variant: russian, scale: 60 },
])('with known chances in $variant.id', ({ variant, scale }) => {
  /** The first player's chances after each move, its loss for the mover, its verdict and its mark. */
  const MOVES = [
    [0.5, 0, 'best'],
    [0.555, 0.055, 'good'],
    [0.49, 0.065, 'inaccuracy', '?!'],
    [0.585, 0.095, 'inaccuracy', '?!'],
    [0.48, 0.105, 'mistake', '?'],
    [0.655, 0.175, 'mistake', '?'],
    [0.47, 0.185, 'blunder', '??'],
    [0.97, 0.5, 'blunder', '??'],
    // The game stays decided, so this loss is neither marked nor counted.
    [0.89, 0.08, 'good'],
  ];
  const TURNING_PLY = 7;
  const script = gameOfChoices(variant, MOVES.length);
  const [first, second] = script.game.history.map(({ before }) => before.turn);
  const forWhite = (chances) => (first === 'white' ? chances : 1 - chances);
  const scoreOf = (chances) => Math.round(scale * Math.log(chances / (1 - chances))) + 0;
  const scores = [0, ...MOVES.map(([chances]) => scoreOf(forWhite(chances)))];
  const review = () => reviewGame(script.game, { searcher: scriptedSearcher(script, scores) });

  test('each move has its score, chances, loss, verdict and better move', async () => {
    expect((await review()).moves).toMatchObject(
      MOVES.map(([chances, loss, verdict], ply) => ({
        color: ply % 2 ? second : first,
        score: scores[ply + 1],
        chances: expect.closeTo(forWhite(chances), 2),
        loss: expect.closeTo(loss, 2),
        verdict,
        better: loss > 0 ? script.rivals[ply] : undefined,
      })),
    );
  });

  test('the game has its accuracies and its turning point', async () => {
    const { accuracy, moves, turningPoint } = await review();
    const accuracyOf = (...losses) =>
      100 * Math.exp((-10 * losses.reduce((sum, loss) => sum + loss)) / losses.length);
    expect(accuracy[first]).toBeCloseTo(accuracyOf(0, 0.065, 0.105, 0.185), 0);
    expect(accuracy[second]).toBeCloseTo(accuracyOf(0.055, 0.095, 0.175, 0.5), 0);
    expect(moves.indexOf(turningPoint)).toBe(TURNING_PLY);
  });

  test('the tree has each score, and each fault with its mark, comment and better move', async () => {
    const nodes = (await review()).tree.mainLine();
    MOVES.forEach(([, , verdict, mark], ply) => {
      const { before, evaluation, glyphs, comments, parent } = nodes[ply];
      const rival = script.rivals[ply];
      const label = ply === TURNING_PLY ? `${verdict}, turning point` : verdict;
      const others = parent.children.slice(1).map((node) => [node.move, node.evaluation]);
      expect(evaluation).toEqual({ score: scores[ply + 1] });
      expect([glyphs, comments, others]).toEqual(
        mark
          ? [
              [mark],
              [`Review: ${label}. ${formatMove(before, rival)} was better.`],
              [[rival, { score: scores[ply] }]],
            ]
          : [[], [], []],
      );
    });
  });
});

test.each([...variants, exampleVariant('konane'), exampleVariant('kitchen')])(
  'in $id, the least loss is good and a ruinous one a blunder',
  async (variant) => {
    const script = gameOfChoices(variant, 3);
    const scores = [0, 0, 1, -5000].map((score) => score * signOf(script.game.start.turn) + 0);
    const { moves } = await reviewGame(script.game, { searcher: scriptedSearcher(script, scores) });
    expect(moves).toMatchObject([
      { verdict: 'best', score: 0, better: undefined },
      { verdict: 'good', score: scores[2], better: script.rivals[1] },
      { verdict: 'blunder', score: scores[3], better: script.rivals[2] },
    ]);
  },
);
