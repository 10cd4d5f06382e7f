import type { SquareStyle } from '../../board/board.js';
import { RuleSets } from '../../definitions/rule-sets.js';
import type { Variant } from '../../rules/variant.js';
import { isBuiltIn } from '../../variants/built-in.js';
import { type Replay, squareCountOf, type Survey, withMost } from './survey.js';

/** By chance, so many pieces keep to 32 of 50 squares about once in 7,000 times. */
const TELLING_PIECES = 20;

/**
 * What a file's games show of its variant: a vote for each that a whole game fits. Games in one
 * notation say nothing of those in the other, which have come from elsewhere.
 */
export class Evidence {
  readonly ruleSets = new RuleSets();
  private readonly votes = {
    numeric: new Map<Variant, number>(),
    algebraic: new Map<Variant, number>(),
    either: new Map<Variant, number>(),
  };
  /** The pieces of bare positions that keep to a smaller board than the preferred variant's, or do not fit it. */
  private piecesAgainstPreferred = 0;

  constructor(readonly preferred: Variant | undefined) {}

  votesIn(notation: SquareStyle | undefined): ReadonlyMap<Variant, number> {
    return this.votes[notation ?? 'either'];
  }

  add(survey: Survey): void {
    const { fitting, header, notation } = survey;
    const [first] = fitting;
    if (!first || first.trace.failure) return;
    // House rules are one game's own, and a file may hold any number of them.
    if (!isBuiltIn(first.reading.variant) && first.reading.variant !== this.preferred) return;
    if (first.trace.moves.length === 0) {
      if (header.fen) this.weighPosition(first, survey);
      // Any board holds a position that is set up on 32 squares.
      if (!header.fen || squareCountOf(first) <= 32) return;
    }
    for (const variant of new Set(fitting.map(({ reading }) => reading.variant))) {
      for (const votes of [this.votes[notation ?? 'numeric'], this.votes.either]) {
        votes.set(variant, (votes.get(variant) ?? 0) + 1);
      }
    }
  }

  /** The likeliest of the replays that have the most votes, unless the preferred variant is among them. */
  choose(survey: Survey): Replay | undefined {
    const leaders = this.leadersFor(survey);
    const preferred = leaders.find(({ reading }) => reading.variant === this.preferred);
    const isOnWrongBoard =
      preferred?.trace.moves.length === 0 &&
      squareCountOf(preferred) !== squareCountOf(leaders[0]!) &&
      this.piecesAgainstPreferred >= TELLING_PIECES;
    return preferred && !isOnWrongBoard ? preferred : leaders[0];
  }

  /** Whether more games speak for another variant on the same board: this one may fit by a slip. */
  outvotes(variant: Variant, survey: Survey): boolean {
    const votes = this.votesFor(survey);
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

  /** A FEN is often numeric in a file whose moves are not. */
  votesFor({ notation, line }: Survey): ReadonlyMap<Variant, number> {
    const own = this.votesIn(notation);
    return own.size === 0 && line.length === 0 ? this.votes.either : own;
  }

  private leadersFor(survey: Survey): readonly Replay[] {
    if (survey.isDeclared) return survey.fitting.slice(0, 1);
    const votes = this.votesFor(survey);
    const leaders = withMost(survey.fitting, ({ reading }) => votes.get(reading.variant) ?? 0);
    if (survey.notation) return leaders;
    // With no notation of its own, a record takes the order of the games that voted.
    const order = [...votes.keys()];
    const placeOf = ({ reading }: Replay): number => order.indexOf(reading.variant);
    return [...leaders].sort((a, b) => placeOf(a) - placeOf(b));
  }

  private weighPosition(likeliest: Replay, { fitting, isDeclared }: Survey): void {
    const preferred = fitting.find(({ reading }) => reading.variant === this.preferred);
    if (isDeclared || (preferred && squareCountOf(preferred) <= squareCountOf(likeliest))) return;
    const { position } = likeliest.start;
    this.piecesAgainstPreferred += position.count('white') + position.count('black');
  }
}
