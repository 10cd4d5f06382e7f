import { opponent, type Position, type Square } from '../../core/index.js';
import { type Answer, Entry, type Marks } from './entry.js';

/** A move entered during the opponent's turn. It must be legal after at least one reply. */
export class PremoveEntry extends Entry {
  private targets: Square[] = [];

  override marks(): Marks {
    return { selected: this.route, target: this.targets };
  }

  liftable(): Square[] {
    return this.squaresOf(opponent(this.position.turn));
  }

  /** A recapture may land where one of the player's own pieces stands now. */
  override choose(square: Square): Answer {
    return this.targets.includes(square) ? this.drop(square) : super.choose(square);
  }

  drop(to: Square | undefined): Answer {
    const from = this.route[0]!;
    const isPossible = to !== undefined && this.targets.includes(to);
    this.cancel();
    return isPossible ? { premove: { from, to } } : undefined;
  }

  protected override follow(route: readonly Square[]): void {
    super.follow(route);
    const [from] = route;
    this.targets = from ? targetsAfterReplies(this.position, from) : [];
  }
}

function targetsAfterReplies(position: Position, from: Square): Square[] {
  const targets = position.legalMoves().flatMap((reply) => {
    const next = position.after(reply);
    return [...next.destinations(from), ...(next.followRoute([from])?.next ?? [])];
  });
  return [...new Set(targets)].filter((square) => square !== from).sort((a, b) => a - b);
}
