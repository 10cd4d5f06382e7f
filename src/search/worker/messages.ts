import type { ErrorCode, Move, SavedGame } from '../../core/index.js';
import type { SearchResult } from '../types.js';

/** A browser's `Worker` or `self`, or Node's `Worker` or `parentPort`. */
export interface MessagePortLike {
  /** Sends a message to the other thread. */
  postMessage(message: unknown): void;
}

export type Request = {
  readonly game: SavedGame;
  /** The rules of a user's own variant, where JSON can hold them. */
  readonly definition: string | undefined;
  /** The game only carries a position, and its draw rules play no part. */
  readonly isPosition: boolean;
} & (
  | { readonly job: 'search'; readonly options: object }
  | { readonly job: 'chooseMove'; readonly level: number | undefined; readonly draws: number[] }
);

export type Reply =
  | { readonly progress: SearchResult }
  | { readonly answer: SearchResult | Move | undefined }
  | { readonly error: { readonly code: ErrorCode; readonly message: string } };

interface EitherPort {
  on?(type: string, listener: (value: unknown) => void): void;
  addEventListener(
    type: string,
    listener: (event: { data?: unknown; message?: unknown }) => void,
  ): void;
}

/** Node hands a listener the value itself, and browsers an event that holds it. */
export function listen(
  port: MessagePortLike,
  type: string,
  listener: (value: unknown) => void,
): void {
  const either = port as unknown as EitherPort;
  if (either.on) {
    either.on(type, listener);
  } else {
    either.addEventListener(type, (event) => {
      listener(type === 'message' ? event.data : event.message);
    });
  }
}

export function isPort(value: unknown): boolean {
  const port = Object(value) as object;
  return 'postMessage' in port && ('on' in port || 'addEventListener' in port);
}
