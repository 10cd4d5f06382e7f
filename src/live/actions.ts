import type { Color, Move, MoveInput, RefusalCode, RefusalDetail } from '../core/index.js';
import { isRecord, mustBeText } from '../plumbing/checks.js';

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
    | 'decline';
  /** The move, for that type. */
  readonly move?: MoveInput | undefined;
  /** The game's `ply` as the player saw it. A move must give it, and any action may. */
  readonly ply?: number | undefined;
  /** For `accept` and `decline`: refuses them if the offer that stands is of another type. */
  readonly offer?: Offer['type'] | undefined;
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
    | 'no-offer';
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
];

/** Returns a copy of the action, or what is wrong. Reads each field once, and never throws. */
export function readAction(input: unknown): LiveAction | LiveRefusal {
  try {
    if (!isRecord(input)) return malformed('An action', 'an object with a type', input);
    const { type, move, ply, offer } = input;
    if (!ACTION_TYPES.includes(type as LiveAction['type'])) {
      return malformed('type', `one of ${ACTION_TYPES.join(', ')}`, type);
    }
    if (typeof ply !== 'number' && (ply !== undefined || type === 'move')) {
      return malformed('ply', 'the number of moves played so far', ply);
    }
    const isAnswer = type === 'accept' || type === 'decline';
    if (isAnswer && offer !== undefined && !OFFER_TYPES.includes(offer as Offer['type'])) {
      return malformed('offer', OFFER_TYPES.join(' or '), offer);
    }
    return { type, move, ply, offer } as LiveAction;
  } catch {
    return { code: 'malformed', message: 'The action could not be read' };
  }
}

function malformed(place: string, wanted: string, value: unknown): LiveRefusal {
  return { code: 'malformed', message: mustBeText(place, wanted, value) };
}
