import { type Color, type Game, type Move, opponent } from '../core/index.js';
import type { LiveAction, LiveRefusal, Offer } from './actions.js';
import { objectionTo } from './permissions.js';
import { deadlineOf, type LiveState, pliesToTakeBack } from './state.js';

// All that changes a live game.

/** Ends the game if a flag has fallen, and returns whether it did. */
export function dropFlag(state: LiveState, now: number): boolean {
  const deadline = deadlineOf(state);
  if (deadline === undefined || now < deadline) return false;
  const { game, settings } = state;
  const other = opponent(game.turn);
  const isDrawn =
    settings.flagFall === 'draw' ||
    (settings.flagFall === 'lone-king-draws' && hasLoneKing(game, other));
  game.end({ winner: isDrawn ? null : other, reason: 'timeout' });
  state.clock?.touch(deadline);
  state.offer = undefined;
  return true;
}

function hasLoneKing({ position }: Game, color: Color): boolean {
  return position.count(color) === 1 && position.count(color, 'king') === 1;
}

/** Carries out the action; or returns why not, and changes nothing. */
export function perform(
  state: LiveState,
  player: Color,
  action: LiveAction,
  now: number,
): LiveRefusal | undefined {
  const { game } = state;
  if (action.ply !== undefined && action.ply !== game.ply) {
    return { code: 'stale', message: `The game is at ply ${game.ply}` };
  }
  if (action.type === 'move') {
    const checked = game.validate(action.move, { player });
    if (!checked.ok) return checked.error;
    play(state, player, checked.move, now);
  } else {
    const objection = objectionTo(state, player, action);
    if (objection) return objection;
    if (isRepeatedOffer(state, player, action.type)) return undefined;
    EFFECTS[action.type](state, player, now);
    state.clock?.touch(now);
  }
  if (game.outcome) state.offer = undefined;
  return undefined;
}

export function isRepeatedOffer(
  { offer }: LiveState,
  player: Color,
  type: LiveAction['type'],
): boolean {
  return offer?.by === player && type === `offer-${offer.type}`;
}

type Effect = (state: LiveState, player: Color, now: number) => void;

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
    makeOffer(state, { type: 'draw', by }, now);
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
};

function play(state: LiveState, player: Color, move: Move, now: number): void {
  const { game, clock, offer } = state;
  game.play(move);
  clock?.press(now, game.outcome !== null);
  // To play on is to decline. One's own request for a take-back would now mean another move.
  if (offer?.by !== player || offer.type === 'take-back') state.offer = undefined;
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
    state.clock = state.clock?.rewound(plies, now);
  }
}
