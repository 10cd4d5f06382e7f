import { type Color, type Move, opponent } from '../core/index.js';
import type { LiveAction, LiveRefusal, Offer } from './actions.js';
import { objectionTo } from './permissions.js';
import { rulingIfStuck, rulingOnFlag } from './rulings.js';
import { deadlineOf, type LiveState, pliesToTakeBack } from './state.js';

// All that changes a live game.

/** Ends the game if a flag has fallen, and returns whether it did. */
export function dropFlag(state: LiveState, now: number): boolean {
  const deadline = deadlineOf(state);
  if (deadline === undefined || now < deadline) return false;
  const { game, settings } = state;
  game.end(rulingIfStuck(game) ?? rulingOnFlag(game, settings.flagFall));
  noteChange(state, deadline);
  return true;
}

export function pause(state: LiveState, now: number): boolean {
  if (state.isPaused || state.game.outcome) return false;
  noteChange(state, now);
  state.isPaused = true;
  return true;
}

export function resume(state: LiveState, now: number): boolean {
  if (!state.isPaused) return false;
  state.clock?.resume(now);
  state.isPaused = false;
  return true;
}

/** Carries out the action, or returns why not. */
export function perform(
  state: LiveState,
  player: Color,
  action: LiveAction,
  time: number,
): LiveRefusal | undefined {
  const { game, version, clock } = state;
  if (action.ply !== undefined && action.ply !== game.ply) {
    return { code: 'stale', message: `The game is at ply ${game.ply}` };
  }
  if (action.version !== undefined && action.version !== version) {
    return { code: 'stale', message: `The game is at version ${version}` };
  }
  // No time passes during a pause.
  const now = state.isPaused && clock ? clock.changedAt : time;
  if (action.type === 'move' && !state.isPaused) return tryMove(state, player, action.move, now);
  const objection = objectionTo(state, player, action);
  if (objection || action.type === 'move') return objection;
  if (isRepeatedOffer(state, player, action.type)) return undefined;
  EFFECTS[action.type](state, player, now, action);
  noteChange(state, now);
  return undefined;
}

export function isRepeatedOffer(
  { game, offer }: LiveState,
  player: Color,
  type: LiveAction['type'],
): boolean {
  const isClaim = type === 'offer-draw' && game.canClaimDraw;
  return offer?.by === player && type === `offer-${offer.type}` && !isClaim;
}

function noteChange(state: LiveState, now: number): void {
  state.clock?.touch(now);
  if (!state.game.outcome) return;
  state.offer = undefined;
  state.isPaused = false;
}

type Effect = (state: LiveState, player: Color, now: number, action: LiveAction) => void;

const EFFECTS: Record<Exclude<LiveAction['type'], 'move'>, Effect> = {
  resign({ game }, player) {
    game.resign(player);
  },
  abort({ game }) {
    game.abort();
  },
  'claim-draw'({ game }) {
    game.claimDraw();
  },
  'offer-draw'(state, by, now) {
    if (state.game.canClaimDraw) state.game.claimDraw();
    else makeOffer(state, { type: 'draw', by }, now);
  },
  'offer-take-back'(state, by, now) {
    makeOffer(state, { type: 'take-back', by }, now);
  },
  accept(state, _, now) {
    acceptOffer(state, now);
  },
  decline(state) {
    state.offer = undefined;
  },
  withdraw(state) {
    state.offer = undefined;
  },
  'give-time'({ clock }, player, now, { milliseconds }) {
    clock!.give(opponent(player), milliseconds!, now);
  },
};

function tryMove(
  state: LiveState,
  player: Color,
  input: unknown,
  now: number,
): LiveRefusal | undefined {
  const checked = state.game.validate(input, { player });
  if (checked.ok) {
    play(state, player, checked.move, now);
    return undefined;
  }
  // A game may have begun in such a position, or have been saved in one.
  if (checked.error.code === 'too-complex') endIfStuck(state, now);
  return checked.error;
}

function play(state: LiveState, player: Color, move: Move, now: number): void {
  const { game, clock, offer } = state;
  game.play(move);
  state.version++;
  clock?.press(now, game.outcome !== null);
  // To play on is to decline. One's own request for a take-back would now mean another move.
  if (offer?.by !== player || offer.type === 'take-back') state.offer = undefined;
  if (state.offer && game.canClaimDraw) game.claimDraw();
  endIfStuck(state, now);
  noteChange(state, now);
}

function endIfStuck(state: LiveState, now: number): void {
  // Where captures are optional, the player can still make a step, which costs no search.
  const ruling = state.game.variant.capture.compulsory && rulingIfStuck(state.game);
  if (!ruling) return;
  state.game.end(ruling);
  noteChange(state, now);
}

/** An offer that meets the same one from the other side accepts it. */
function makeOffer(state: LiveState, offer: Offer, now: number): void {
  if (state.offer) {
    acceptOffer(state, now);
  } else {
    state.offer = Object.freeze(offer);
    if (state.settings.pliesBetweenOffers > 0) state.offeredAt[offer.by] = state.game.ply;
  }
}

function acceptOffer(state: LiveState, now: number): void {
  const { type, by } = state.offer!;
  state.offer = undefined;
  if (type === 'draw') {
    state.game.agreeDraw();
  } else {
    const plies = pliesToTakeBack(state, by);
    for (let undone = 0; undone < plies; undone++) state.game.undo();
    state.version++;
    state.clock = state.clock?.rewound(plies, now);
  }
}
