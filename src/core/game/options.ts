import { checkChoice, checkFields, checkText, isRecord, mustBe } from '../../plumbing/checks.js';
import { DraughtsError, type ErrorCode } from '../../plumbing/errors.js';
import { type Color, opponent } from '../board/piece.js';
import { type CountedPosition, type FenFormat, parseCountedFen } from '../notation/fen.js';
import { checkPositionIn, Position } from '../position/position.js';
import type { Fault } from '../position/refusal.js';
import { isAborted, type Outcome } from '../rules/outcome.js';
import type { Variant } from '../rules/variant.js';

/** Whether a draw rule ends the game by itself, or only on {@link Game.claimDraw}. */
export type DrawMode = 'automatic' | 'claimed';

/** How a game starts. */
export interface GameOptions {
  /** The first position. Its `:H` and `:F` fields set the counters. */
  readonly fen?: string | undefined;
  /** The first position, in place of a FEN. It must be of the same variant. */
  readonly position?: Position | undefined;
  /** The default is `automatic`. Rules that are `immediate` never wait for a claim. */
  readonly draws?: DrawMode | undefined;
  /** PDN tags, such as `Event`, `White` and `Black`. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
}

/** How a game's FEN is written. */
export interface GameFenFormat extends FenFormat {
  /** Adds the draw count and the move number, as `:H12:F30`. */
  readonly counters?: boolean | undefined;
}

/** Who is asking. */
export interface MoveOptions {
  /** Refuses the move, as `not-your-turn`, unless this side is to move. */
  readonly player?: Color | undefined;
}

/** Why the asker may not move, if so. Faulty options refuse too, so they never let a move through. */
export function playerFault(options: unknown, turn: Color): Fault | undefined {
  const player = playerIn(options);
  if (player === undefined || player === turn) return undefined;
  // `null` is what a look-up gives for someone who has no seat in the game.
  return player === opponent(turn) || player === null
    ? { code: 'not-your-turn', detail: { kind: 'other-player', turn }, candidates: [] }
    : { code: 'malformed', detail: { kind: 'bad-options' }, candidates: [] };
}

export function gameOverFault(outcome: Outcome): Fault {
  const kind = outcome.winner ? 'won' : isAborted(outcome) ? 'aborted' : 'drawn';
  return { code: 'game-over', detail: { kind, ...outcome }, candidates: [] };
}

/** The first position that the options give. */
export function startOf<V extends Variant>(
  variant: V,
  { fen, position }: Pick<GameOptions, 'fen' | 'position'>,
): CountedPosition<V> {
  if (fen !== undefined && position !== undefined) {
    throw new DraughtsError(
      'invalid-argument',
      'The options must give a fen or a position, not both',
    );
  }
  if (fen !== undefined) return parseCountedFen(variant, fen);
  const initial = Position.initial(variant);
  return {
    position:
      position === undefined ? initial : checkPositionIn(variant, 'options.position', position),
    quietPlies: 0,
    moveNumber: 1,
  };
}

/** `false` for options that are faulty, or cannot be read. */
function playerIn(options: unknown): unknown {
  try {
    return checkFields('options', options, ['player']).player;
  } catch {
    return false;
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
