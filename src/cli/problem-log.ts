import type { PdnProblem } from '../core/index.js';

/** How often one warning is printed in full, for each file. */
const SHOWN_REPEATS = 3;
/** Keeps memory flat. Further different warnings are all printed. */
const MAX_TRACKED = 10_000;

/** Words the problems of one file, and groups the repeats of a warning. */
export class ProblemLog {
  private readonly warnings = new Map<string, { times: number; last: PdnProblem }>();

  constructor(readonly file: string) {}

  /** The lines to print now. */
  add(problems: readonly PdnProblem[]): string[] {
    return problems
      .filter((problem) => this.count(problem) <= SHOWN_REPEATS)
      .map((problem) => this.describe(problem));
  }

  /** A line for each warning that was held back, at the last place where it stood. */
  finish(): string[] {
    return [...this.warnings.values()]
      .filter(({ times }) => times > SHOWN_REPEATS)
      .map(({ times, last }) => `${this.describe(last)} (${times} times in all, the last here)`);
  }

  private count(problem: PdnProblem): number {
    if (problem.severity === 'error') return 1;
    const times = (this.warnings.get(problem.message)?.times ?? 0) + 1;
    if (times > 1 || this.warnings.size < MAX_TRACKED) {
      this.warnings.set(problem.message, { times, last: problem });
    }
    return times;
  }

  private describe({ line, column, severity, message }: PdnProblem): string {
    return `${this.file}:${line}:${column}: ${severity}: ${message}`;
  }
}
