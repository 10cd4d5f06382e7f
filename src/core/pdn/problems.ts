import { show } from '../../plumbing/text.js';
import type { PdnProblem, PdnProblemCode } from './types.js';

export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Keeps junk from filling memory with warnings. Errors are always listed. */
const MAX_WARNINGS = 100;
const MAX_QUOTED = 500;

/** The problems of one game. */
export class Problems {
  private readonly listed: PdnProblem[] = [];
  private warnings = 0;

  warn(code: PdnProblemCode, place: Place, message: string): void {
    this.add('warning', code, place, message);
  }

  /** The message is all that is kept of skipped text, so it quotes a good deal. */
  skip(place: Place, text: string): void {
    this.warn('stray-text', place, `Skipped ${show(text, MAX_QUOTED)}, which is no part of a game`);
  }

  fail(code: PdnProblemCode, place: Place, message: string): void {
    this.add('error', code, place, message);
  }

  failAsTooLarge(place: Place, maxGameLength: number): void {
    const limit = `${maxGameLength} characters (maxGameLength)`;
    this.fail('too-large', place, `The game is longer than ${limit}; the rest of it is skipped`);
  }

  add(
    severity: PdnProblem['severity'],
    code: PdnProblemCode,
    { line, column }: Place,
    message: string,
  ): void {
    if (severity === 'error' || ++this.warnings <= MAX_WARNINGS) {
      this.listed.push({ severity, code, message, line, column });
    } else if (this.warnings === MAX_WARNINGS + 1) {
      const notice = `More than ${MAX_WARNINGS} warnings; the rest are not listed`;
      this.listed.push({ severity, code: 'too-many-problems', message: notice, line, column });
    }
  }

  /** Takes over the problems of text that is no game, where they cannot cut a main line short. */
  adopt(other: Problems): void {
    for (const problem of other.listed) this.warn(problem.code, problem, problem.message);
  }

  inFileOrder(): PdnProblem[] {
    return this.listed.sort((a, b) => a.line - b.line || a.column - b.column);
  }
}
