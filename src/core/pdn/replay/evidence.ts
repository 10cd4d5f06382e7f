import type { Variant } from '../../rules/variant.js';
import { type Replay, squareCountOf, type Survey } from './survey.js';

/**
 * What a file's games show of its variant: a vote for each that a whole game fits. Games in one
 * notation say nothing of those in the other, which have come from elsewhere.
 */
export class Evidence {
  private readonly numeric = new Map<Variant, number>();
  private readonly algebraic = new Map<Variant, number>();

  votesIn(isAlgebraic: boolean): ReadonlyMap<Variant, number> {
    return isAlgebraic ? this.algebraic : this.numeric;
  }

  add({ fitting, header, isAlgebraic }: Survey): void {
    const [first] = fitting;
    if (!first || first.trace.failure) return;
    // Any board holds a position that is set up on 32 squares.
    if (first.trace.moves.length === 0 && !(header.fen && squareCountOf(first) > 32)) return;
    const votes = isAlgebraic ? this.algebraic : this.numeric;
    for (const variant of new Set(fitting.map(({ reading }) => reading.variant))) {
      votes.set(variant, (votes.get(variant) ?? 0) + 1);
    }
  }

  /** Those of a record's fitting replays whose variants have the most votes, the likeliest first. */
  leadersFor({ fitting, isAlgebraic, isDeclared }: Survey): readonly Replay[] {
    if (isDeclared) return fitting.slice(0, 1);
    const votesFor = ({ reading }: Replay): number =>
      this.votesIn(isAlgebraic).get(reading.variant) ?? 0;
    const most = Math.max(...fitting.map(votesFor));
    return fitting.filter((replay) => votesFor(replay) === most);
  }

  /** Whether more games speak for another variant on the same board: this one may fit by a slip. */
  outvotes(variant: Variant, { isAlgebraic }: Survey): boolean {
    const votes = this.votesIn(isAlgebraic);
    const size = variant.board.squares.length;
    return [...votes].some(
      ([other, count]) => other.board.squares.length === size && count > (votes.get(variant) ?? 0),
    );
  }

  /** Whether there is no tie for further games to break. */
  settles(survey: Survey): boolean {
    const leaders = this.leadersFor(survey);
    return leaders.every(({ reading }) => reading.variant === leaders[0]!.reading.variant);
  }
}
