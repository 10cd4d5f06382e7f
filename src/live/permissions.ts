import { type Color, opponent } from '../core/index.js';
import type { LiveAction, LiveRefusal, Offer } from './actions.js';
import { type LiveState, pliesToTakeBack } from './state.js';

// Who may do what, and when. Moves are the game's to judge.

const OFFER_NAMES = { draw: 'a draw', 'take-back': 'a take-back' };

/** Why the player may not take this action, if so. */
export function objectionTo(
  state: LiveState,
  player: Color,
  { type, offer }: LiveAction,
): LiveRefusal | undefined {
  const { game, settings, firstPly } = state;
  if (game.outcome) return { code: 'game-over', message: 'The game is over' };
  switch (type) {
    case 'move':
      return state.isPaused ? { code: 'paused', message: 'The game is paused' } : undefined;
    case 'resign':
      return undefined;
    case 'abort':
      // Any later, it would be a way out of a lost game.
      return game.ply - firstPly < 2
        ? undefined
        : { code: 'too-late', message: 'Both sides have moved; resign or offer a draw' };
    case 'claim-draw':
      return game.canClaimDraw
        ? undefined
        : { code: 'no-draw-to-claim', message: 'No draw rule is met in this position' };
    case 'offer-draw':
      // While a draw can be claimed this is a claim, to which no limit on offers applies.
      return game.canClaimDraw ? undefined : objectionToOffer(state, player, 'draw');
    case 'offer-take-back':
      return objectionToOffer(state, player, 'take-back');
    case 'accept':
    case 'decline':
      return isOnOffer(state, opponent(player), offer)
        ? undefined
        : {
            code: 'no-offer',
            message: `${offer ? `No ${offer}` : 'Nothing'} has been offered to you`,
          };
    case 'withdraw':
      return isOnOffer(state, player, offer)
        ? undefined
        : {
            code: 'no-offer',
            message: `You have no offer${offer ? ` of ${OFFER_NAMES[offer]}` : ''} to withdraw`,
          };
    case 'give-time':
      return settings.controls[opponent(player)].time < Infinity
        ? undefined
        : { code: 'no-clock', message: 'Your opponent has no clock' };
  }
}

function isOnOffer({ offer }: LiveState, by: Color, type: Offer['type'] | undefined): boolean {
  return offer?.by === by && (!type || type === offer.type);
}

export function objectionToOffer(
  state: LiveState,
  player: Color,
  type: Offer['type'],
): LiveRefusal | undefined {
  const { game, settings, offer, offeredAt } = state;
  if (!settings.offers.includes(type)) {
    return { code: 'offers-off', message: `This game allows no offer of ${OFFER_NAMES[type]}` };
  }
  if (type === 'draw' && game.ply < settings.drawOffersFrom) {
    const message = `A draw may be offered from ply ${settings.drawOffersFrom}`;
    return { code: 'too-soon', message };
  }
  if (offer?.type === type) return undefined;
  // If one offer could replace another, an answer on its way would accept the wrong one.
  if (offer) {
    const message = `An offer of ${OFFER_NAMES[offer.type]} is waiting for an answer`;
    return { code: 'offer-pending', message };
  }
  if (type === 'take-back' && pliesToTakeBack(state, player) === 0) {
    return { code: 'nothing-to-take-back', message: 'You have made no move to take back' };
  }
  const nextPly = (offeredAt[player] ?? -Infinity) + settings.pliesBetweenOffers;
  return game.ply < nextPly
    ? { code: 'too-soon', message: `You may make another offer from ply ${nextPly}` }
    : undefined;
}
