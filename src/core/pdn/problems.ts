import { DraughtsError } from '../../plumbing/errors.js';
import { show } from '../../plumbing/text.js';
import { isTooComplex } from '../../plumbing/too-complex.js';
import type { PdnProblem, PdnProblemCode } from './types.js';

export interface Place {
  readonly line: number;
  readonly column: number;
}

type Worded = Pick<PdnProblem, 'advice' | 'message'> & { cause: string };

/** A cause alone, or with more. The message is by default the cause and then the advice. */
export type Wording = string | (Partial<Worded> & { cause: string });

/** A problem that has yet to be given its place and severity. */
export type Finding = readonly [PdnProblemCode, Wording];

/** Keeps junk from filling memory with warnings. Errors are always listed. */
const MAX_WARNINGS = 100;
const MAX_QUOTED = 500;

export function inFull(wording: Wording): Worded {
  if (typeof wording === 'string') return { message: wording, cause: wording };
  const { cause, advice, message = advice ? `${cause}; ${advice}` : cause } = wording;
  return { message, cause, ...(advice && { advice }) };
}

/** Throws on any error that is no fault of the game's. */
export function problemOf(error: unknown): Finding {
  if (isTooComplex(error)) return ['too-complex', error.message];
  if (!(error instanceof DraughtsError) || error.code !== 'invalid-fen') throw error;
  return ['invalid-fen', error.message];
}

/** The problems of one game. */
export class Problems {
  private readonly listed: (PdnProblem & Worded)[] = [];
  private warnings = 0;

  warn(code: PdnProblemCode, place: Place, wording: Wording): void {
    this.add('warning', code, place, wording);
  }

  /** The message is all that is kept of skipped text, so it quotes a good deal. */
  skip(place: Place, text: string): void {
    this.warn('stray-text', place, `Skipped ${show(text, MAX_QUOTED)}, which is no part of a game`);
  }

  fail(code: PdnProblemCode, place: Place, wording: Wording): void {
    this.add('error', code, place, wording);
  }

  failAsTooLarge(place: Place, maxGameLength: number): void {
    this.fail('too-large', place, {
      cause: `The game is longer than ${maxGameLength} characters, and the rest of it is skipped`,
      advice: 'to read more, raise maxGameLength',
    });
  }

  add(
    severity: PdnProblem['severity'],
    code: PdnProblemCode,
    { line, column }: Place,
    wording: Wording,
  ): void {
    if (severity === 'error' || ++this.warnings <= MAX_WARNINGS) {
      this.listed.push({ severity, code, ...inFull(wording), line, column });
    } else if (this.warnings === MAX_WARNINGS + 1) {
      const notice = inFull(`More than ${MAX_WARNINGS} warnings; the rest are not listed`);
      this.listed.push({ severity, code: 'too-many-problems', ...notice, line, column });
    }
  }

  /** Takes over the problems of text that is no game, where they cannot cut a main line short. */
  adopt(other: Problems): void {
    for (const problem of other.listed) this.warn(problem.code, problem, problem);
  }

  inFileOrder(): PdnProblem[] {
    return this.listed.sort((a, b) => a.line - b.line || a.column - b.column);
  }
}
