import type { Color, Move, MoveInput, RefusalCode, RefusalDetail } from '../core/index.js';
import { isRecord, isWholeNumber, mustBeText } from '../plumbing/checks.js';

/** An offer that waits for an answer. */
export interface Offer {
  /** A take-back is of the last move by the side that asks, and of any reply to it. */
  readonly type: 'draw' | 'take-back';
  /** Who made it. */
  readonly by: Color;
}

/** What a player asks for. Other fields are ignored. */
export interface LiveAction {
  /** The kind of action. */
  readonly type:
    | 'move'
    | 'resign'
    | 'abort'
    | 'claim-draw'
    | 'offer-draw'
    | 'offer-take-back'
    | 'accept'
    | 'decline'
    | 'withdraw'
    | 'give-time';
  /** The move, for that type. */
  readonly move?: MoveInput | undefined;
  /** {@link LiveGame.version} as the player saw it. A move must give this or `ply`, and any action may. */
  readonly version?: number | undefined;
  /** The game's `ply` as the player saw it. Unlike a version, a ply comes round again after a take-back. */
  readonly ply?: number | undefined;
  /** For `accept`, `decline` and `withdraw`: refuses them if the offer that stands is of another type. */
  readonly offer?: Offer['type'] | undefined;
  /** For `give-time`: how much to add to the opponent's clock, from 1 to a day's 86,400,000. */
  readonly milliseconds?: number | undefined;
}

/** A refused action, as plain JSON-safe data. */
export interface LiveRefusal {
  /** The kind of fault. Later releases may add codes. */
  readonly code:
    | RefusalCode
    | 'not-a-player'
    | 'stale'
    | 'too-late'
    | 'no-draw-to-claim'
    | 'offers-off'
    | 'offer-pending'
    | 'too-soon'
    | 'nothing-to-take-back'
    | 'no-offer'
    | 'no-clock'
    | 'paused';
  /** An explanation that a player can read. */
  readonly message: string;
  /** For a move that the rules refuse: the moves that are allowed instead. */
  readonly candidates?: readonly Move[] | undefined;
  /** For a move that the rules refuse: the cause, for an app that words it itself. */
  readonly detail?: RefusalDetail | undefined;
}

/** What {@link LiveGame.act} returns. */
export type LiveResult =
  | {
      /** The action was carried out. */
      readonly ok: true;
    }
  | {
      /** The action is refused. */
      readonly ok: false;
      /** Why. */
      readonly error: LiveRefusal;
    };

export const OFFER_TYPES: readonly Offer['type'][] = ['draw', 'take-back'];
export const ACTION_TYPES: readonly LiveAction['type'][] = [
  'move',
  'resign',
  'abort',
  'claim-draw',
  'offer-draw',
  'offer-take-back',
  'accept',
  'decline',
  'withdraw',
  'give-time',
];
const MAX_GIFT = 24 * 3600 * 1000;

/** Returns a copy of the action, or what is wrong. Reads each field once, and never throws. */
export function readAction(input: unknown): LiveAction | LiveRefusal {
  try {
    if (!isRecord(input)) return malformed('An action', 'an object with a type', input);
    const { type, move, version, ply, offer, milliseconds } = input;
    if (!ACTION_TYPES.includes(type as LiveAction['type'])) {
      return malformed('type', `one of ${ACTION_TYPES.join(', ')}`, type);
    }
    const needsVersion = type === 'move' && ply === undefined;
    if (typeof version !== 'number' && (version !== undefined || needsVersion)) {
      return malformed('version', "the live game's version, a number", version);
    }
    if (typeof ply !== 'number' && ply !== undefined) {
      return malformed('ply', 'the number of moves played so far', ply);
    }
    const isAboutOffer = type === 'accept' || type === 'decline' || type === 'withdraw';
    if (isAboutOffer && offer !== undefined && !OFFER_TYPES.includes(offer as Offer['type'])) {
      return malformed('offer', OFFER_TYPES.join(' or '), offer);
    }
    if (type === 'give-time' && !(isWholeNumber(milliseconds, 1) && milliseconds <= MAX_GIFT)) {
      return malformed('milliseconds', `a whole number from 1 to ${MAX_GIFT}`, milliseconds);
    }
    return { type, move, version, ply, offer, milliseconds } as LiveAction;
  } catch {
    return { code: 'malformed', message: 'The action could not be read' };
  }
}

function malformed(place: string, wanted: string, value: unknown): LiveRefusal {
  return { code: 'malformed', message: mustBeText(place, wanted, value) };
}
