import { type Color, colorName, opponent } from '../board/piece.js';
import { checkChoice, checkFields, checkText, isRecord } from '../checks.js';
import { type ErrorCode, mustBe } from '../errors.js';
import type { Outcome } from '../rules/outcome.js';

/** Whether a draw rule ends the game by itself, or only on {@link Game.claimDraw}. */
export type DrawMode = 'automatic' | 'claimed';

/** How a game starts. */
export interface GameOptions {
  /** The first position. Its `:H` and `:F` fields set the counters. */
  readonly fen?: string | undefined;
  /** The default is `automatic`. Rules that are `immediate` never wait for a claim. */
  readonly draws?: DrawMode | undefined;
  /** PDN tags, such as `Event`, `White` and `Black`. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
}

/** Who is asking. */
export interface MoveOptions {
  /** Refuses the move, as `not-your-turn`, unless this side is to move. */
  readonly player?: Color | undefined;
}

/** Why the asker may not move, if so. Faulty options refuse too, so they never let a move through. */
export function whyNotTheirTurn(options: unknown, turn: Color): string | undefined {
  const player = playerIn(options);
  if (player === undefined || player === turn) return undefined;
  if (player === opponent(turn)) return `It is ${colorName(turn)}'s turn`;
  return 'The options must be { player }, with player "white" or "black"';
}

/** `null` for options that are faulty, or cannot be read. */
function playerIn(options: unknown): unknown {
  try {
    return checkFields('options', options, ['player']).player;
  } catch {
    return null;
  }
}

export const DRAW_MODES: readonly DrawMode[] = ['automatic', 'claimed'];

export function checkDrawMode(place: string, mode: unknown, code?: ErrorCode): DrawMode {
  return checkChoice(place, mode, DRAW_MODES, code);
}

export function checkOutcome(place: string, outcome: unknown, code?: ErrorCode): Outcome {
  if (!isRecord(outcome)) throw mustBe(place, 'an object with winner and reason', outcome, code);
  return Object.freeze({
    winner: checkChoice(`${place}.winner`, outcome.winner, ['white', 'black', null], code),
    reason: checkText(`${place}.reason`, outcome.reason, code),
  });
}
