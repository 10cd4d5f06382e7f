import {
  antidraughts,
  english,
  Game,
  gameFromBallot,
  getBallot,
  international,
  opponent,
  russian,
  treeFromPdn,
} from 'draughtskit';
import { LiveGame, liveGameFromJSON } from 'draughtskit/live';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../support/arbitraries.js';
import { controlText, ReferenceLive } from '../support/reference-live.js';
import { faultsOf } from '../support/strict-pdn.js';

const STARTS = [
  new Game(international),
  gameFromBallot(getBallot(1)),
  new Game(english, { fen: 'W:WK32,K31:BK1:H76', draws: 'claimed' }),
  new Game(english, { fen: 'B:WK32:BK1,K2:H72' }),
  new Game(antidraughts, { fen: 'W:W41,42:BK1' }),
  new Game(russian, { fen: 'W:Wc3,e3:Bd6' }),
];

const seconds = fc.integer({ min: 1, max: 30 });
const counted = fc.record({ moves: fc.integer({ min: 1, max: 4 }), seconds });
const rest = fc.oneof(
  fc.record({ seconds }),
  fc.record({ seconds: fc.nat(20), increment: fc.integer({ min: 1, max: 5 }) }),
  fc.record({ seconds, sand: fc.constant(true) }),
);
const control = fc
  .tuple(fc.array(counted, { maxLength: 2 }), fc.option(rest, { nil: [], freq: 4 }))
  .map((parts) => parts.flat());
const controls = fc.oneof(
  control.map((both) => ({ white: both, black: both })),
  fc.record({ white: control, black: control }),
);
const options = fc.record({
  delay: fc.constantFrom(0, 0, 1500),
  lag: fc.constantFrom(0, 0, 200),
  clocksStart: fc.constantFrom('both-moved', 'both-moved', 'first-move', 0, 2000),
  flagFall: fc.constantFrom('loss', 'loss', 'draw', 'lone-king-draws', 'ignored'),
  offers: fc.constantFrom(true, true, true, false, ['draw'], ['take-back']),
  pliesBetweenOffers: fc.constantFrom(0, 0, 3),
  drawOffersFrom: fc.constantFrom(0, 0, 5),
});

const WEIGHTS = {
  move: 40,
  'offer-take-back': 12,
  accept: 10,
  'offer-draw': 3,
  decline: 4,
  'claim-draw': 3,
  withdraw: 2,
  'give-time': 8,
  tick: 3,
  pause: 5,
  resume: 12,
  abort: 1,
  resign: 1,
};
const CALLS = ['tick', 'pause', 'resume'];
const ACTIONS = Object.keys(WEIGHTS).filter((type) => !CALLS.includes(type));
const weighted = (pairs) =>
  fc.oneof(...pairs.map(([arbitrary, weight]) => ({ arbitrary, weight })));
const rarely = fc.nat(9).map((number) => number === 5);
const step = fc.record({
  type: weighted(Object.entries(WEIGHTS).map(([type, weight]) => [fc.constant(type), weight])),
  isWhite: fc.boolean(),
  choice: fc.nat(99),
  isOutOfTurn: rarely,
  isStale: rarely,
  stamp: fc.constantFrom('ply', 'version'),
  isIllegal: rarely,
  time: weighted([
    [fc.record({ after: fc.integer({ min: -1500, max: 3000 }) }), 25],
    [fc.record({ after: fc.constant(0), fromDeadline: fc.constantFrom(-1, -1, 0, 500) }), 1],
  ]),
  isRestored: fc.boolean(),
});

function actionOf({ type, isWhite, choice, isOutOfTurn, isStale, stamp, isIllegal }, live) {
  const { game, version } = live;
  const seen = { [stamp]: { ply: game.ply, version }[stamp] - Number(isStale) };
  const other = { type, milliseconds: 1 + 100 * choice, ...(isStale && seen) };
  if (type !== 'move') return [isWhite ? 'white' : 'black', other];
  const moves = game.position.legalMoves();
  const move = isIllegal ? '1-1' : moves[choice % moves.length];
  return [isOutOfTurn ? opponent(game.turn) : game.turn, { type, move, ...seen }];
}

/** The types of action that a copy of the game takes from a player, less an offer that only repeats. */
function actionsTaken(text, player) {
  return ACTIONS.filter((type) => {
    const copy = liveGameFromJSON(text);
    const { game, version, offer } = copy;
    const action = { type, version, move: game.legalMoves()[0], milliseconds: 1 };
    // So early a time counts as that of the last change, and no flag falls.
    const isTaken = copy.act(player, action, -1e9).ok;
    return isTaken && !(type.startsWith('offer-') && copy.offer === offer && offer);
  });
}

test('random actions at random times agree with a plain model, restored between any two', () => {
  const seen = new Set();
  const steps = fc.array(step, { minLength: 10, maxLength: 50, size: 'max' });
  check(300, fc.nat(STARTS.length - 1), controls, options, steps, (start, sides, rules, steps) => {
    const timeControl = { white: controlText(sides.white), black: controlText(sides.black) };
    const model = new ReferenceLive(STARTS[start], sides, rules);
    let live = new LiveGame(STARTS[start], { timeControl, ...rules });
    let now = 0;

    for (const step of steps) {
      now = model.deadline + step.time.fromDeadline || now + step.time.after;
      const before = { text: JSON.stringify(live), game: live.game };
      if (step.isRestored) live = liveGameFromJSON(before.text);
      const [player, action] = actionOf(step, live);
      const isCall = CALLS.includes(step.type);
      const found = isCall ? live[step.type](now) : live.act(player, action, now).ok;
      const wanted = isCall ? model[step.type](now) : model.act(player, action, now);

      const { game, version, paused, offer, deadline } = live;
      const times = live.times(now + 700);
      expect([found, game.toJSON(), version, paused, offer, deadline, times]).toEqual([
        wanted,
        model.top.game.toJSON(),
        model.version,
        model.paused,
        model.offer,
        model.deadline,
        { ...model.leftAt(now + 700), running: model.running },
      ]);
      const hasFlagged = game.outcome?.reason === 'timeout' && !before.game.outcome;
      if (!found && !hasFlagged) expect(JSON.stringify(live)).toBe(before.text);
      seen.add(game.outcome?.reason).add(`${game.ply - before.game.ply} plies`);
      if (found) seen.add(step.type).add(paused && `${step.type} in a pause`);
      if (step.choice < 2) {
        const taken = actionsTaken(JSON.stringify(live), player);
        expect(live.actions(player).sort()).toEqual(taken.sort());
      }
      if (before.game.outcome) break;
    }

    const pdn = live.toPdn();
    const tree = treeFromPdn(pdn);
    const clocks = model.stack
      .slice(1)
      .map(({ clock }) => (clock < Infinity ? Math.round(clock / 1000) : undefined));
    expect([faultsOf(pdn), tree.outcome, tree.mainLine().map(({ clock }) => clock)]).toEqual([
      [],
      model.top.game.outcome,
      [...Array(STARTS[start].ply), ...clocks],
    ]);
  });
  // The runs must reach what they are meant to try.
  const endings = ['timeout', 'agreement', 'aborted', 'resignation', 'no-progress', 'no-pieces'];
  const deeds = ['-1 plies', '-2 plies', 'withdraw', 'give-time in a pause'];
  expect([...seen]).toEqual(expect.arrayContaining([...endings, ...deeds]));
});
