import type { ErrorCode, Move } from '../../core/index.js';
import type { EngineSearchOptions, SearchResult } from '../types.js';
import type { Carried } from './carry.js';

/** A browser's `Worker` or `self`, or Node's `Worker` or `parentPort`. */
export interface MessagePortLike {
  /** Sends a message to the other thread. */
  postMessage(message: unknown): void;
}

export type Work = {
  /** How often the searcher had been cleared. A new number tells the worker to forget. */
  readonly era: number;
} & (
  | { readonly job: 'search'; readonly options: EngineSearchOptions; readonly remember: boolean }
  | { readonly job: 'chooseMove'; readonly level: number | undefined; readonly draws: number[] }
);

export type Request = Work & {
  readonly start: Carried;
  /** Comes back with each reply. */
  readonly ticket: number;
  /** Where threads may share memory: two tickets, at `LAST_STOPPED` and `IN_HAND`. */
  readonly shared: Int32Array | undefined;
};

export const LAST_STOPPED = 0;
/** The worker writes its job's here, or `IDLE`. It stays 0 if what the worker has is a copy. */
export const IN_HAND = 1;
export const IDLE = -1;

export type Reply = Answer & { readonly ticket: number };

export type Answer =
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
