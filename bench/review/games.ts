import { type Color, opponent, type PdnGame } from 'draughtskit';
import { type Review, type ReviewedMove, reviewGame } from 'draughtskit/review';
import { Engine } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { collect, gamesIn, PROOF_NODES, shareOf, TOURNAMENTS } from './corpus.js';

const DECISIVE_GAMES = 100;
/** Shorter records are forfeits or fragments. */
const MIN_PLIES = 30;
const TIMED_PLIES = 120;
const TIMED_GAMES = 7;
/** A comment that blames its own move, before it names any other. */
const BLAME = /^\D*\b(?:loses|loser|into the trap)\b/i;

function isMistake({ verdict }: ReviewedMove): boolean {
  return verdict === 'mistake' || verdict === 'blunder';
}

function reviewAll(games: readonly PdnGame[]): Promise<Review[]> {
  return collect(games, async (game, searcher) => [await reviewGame(game, { searcher })]);
}

export async function decisiveGames(): Promise<void> {
  const games = gamesIn('international', TOURNAMENTS).filter(
    ({ winner, moves }) => winner && moves.length >= MIN_PLIES,
  );
  const reviews = await reviewAll(games.slice(0, DECISIVE_GAMES));
  const loserOf = ({ tree }: Review): Color => opponent(tree.winner!);
  const isLessAccurate = (review: Review): boolean =>
    review.accuracy[loserOf(review)] < review.accuracy[review.tree.winner!];
  const hasErred = (review: Review): boolean =>
    review.moves.some((move) => move.color === loserOf(review) && isMistake(move));
  console.log(`The loser has the lower accuracy: ${shareOf(reviews, isLessAccurate)}`);
  console.log(`The loser has a mistake or blunder: ${shareOf(reviews, hasErred)}`);
  console.log(`A turning point is named: ${shareOf(reviews, (each) => !!each.turningPoint)}`);

  const mistakes = reviews.flatMap(({ moves }) => moves.filter(isMistake));
  const gaps = await collect(mistakes, async ({ node, move, better }, searcher) => {
    const [played, other] = await Promise.all(
      [move, better!].map((each) =>
        searcher.search(node.before!, { nodes: PROOF_NODES, moves: [each] }),
      ),
    );
    return [other!.score - played!.score];
  });
  console.log(
    `The better move is better at twenty times the nodes: ${shareOf(gaps, (gap) => gap > 0)}`,
  );
}

export async function bookTraps(): Promise<void> {
  const isBlamed = ({ comments }: { comments: readonly string[] }): boolean =>
    comments.some((comment) => BLAME.test(comment));
  const games = gamesIn('english', ['tricks-traps-and-shots']).filter(({ moves }) =>
    moves.some(isBlamed),
  );
  const cases = (await reviewAll(games)).map(({ moves, turningPoint }) => {
    const blamed = moves.filter(({ node }) => isBlamed(node));
    return {
      isMarked: blamed.some((move) => isMistake(move) || move.verdict === 'inaccuracy'),
      isTurningPoint: blamed.some((move) => move === turningPoint),
    };
  });
  console.log(`The book's losing move is marked: ${shareOf(cases, (each) => each.isMarked)}`);
  console.log(`It is the turning point: ${shareOf(cases, (each) => each.isTurningPoint)}`);
}

export async function timeOnOneCore(): Promise<void> {
  const games = gamesIn('international', TOURNAMENTS)
    .filter(({ moves }) => moves.length >= TIMED_PLIES)
    .slice(0, TIMED_GAMES);
  const seconds: number[] = [];
  for (const game of games) {
    const searcher = new Engine(game.variant!, { weights: weightsFor(game.variant!) });
    const start = performance.now();
    await reviewGame({ ...game, moves: game.moves.slice(0, TIMED_PLIES) }, { searcher });
    seconds.push((performance.now() - start) / 1000);
  }
  const sorted = seconds.sort((a, b) => a - b).map((each) => each.toFixed(1));
  console.log(`Seconds for ${TIMED_PLIES} plies on one core: ${sorted.join(', ')}`);
}
