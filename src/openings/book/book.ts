import { checkPosition, checkVariant } from '../../common/arguments.js';
import { StoredReader } from '../../common/stored.js';
import {
  Game,
  type Move,
  parseMove,
  type PdnGame,
  type PdnMove,
  type Position,
  type Variant,
} from '../../core/index.js';
import {
  checkFunction,
  checkList,
  checkObject,
  checkOptions,
  isWholeNumber,
  mustBe,
  nextRandom,
  wholeNumber,
} from '../../plumbing/checks.js';
import { Entries } from './entries.js';
import { BOOK_FORMAT, moveKeyOf, positionKeyOf, readEntries, writeEntries } from './format.js';

/** A move in a book, with its results for the side that plays it. */
export interface BookMove {
  /** The move. */
  readonly move: Move;
  /** The games in which it was played, those with no result included. */
  readonly games: number;
  /** How many of them that side won. */
  readonly wins: number;
  /** How many were drawn. */
  readonly draws: number;
  /** How many it lost. */
  readonly losses: number;
}

/** What {@link OpeningBook.pick} takes. */
export interface PickOptions {
  /** A stand-in for `Math.random`. */
  readonly random?: (() => number) | undefined;
  /** A move's share of the chances: 0 or more. The default is its `games`. */
  readonly weight?: ((entry: BookMove) => number) | undefined;
}

/**
 * The moves played in the first plies of many games, by position, so that transpositions merge.
 *
 * @example
 * ```ts
 * import { english, parsePdn, Position } from 'draughtskit';
 * import { OpeningBook } from 'draughtskit/openings';
 *
 * const book = new OpeningBook(english, { plies: 20 });
 * for (const game of parsePdn('1. 11-15 23-19 1-0', { variant: english })) book.add(game);
 * book.moves(Position.initial(english))[0]?.wins; // => 1
 * ```
 */
export class OpeningBook {
  /** The rules in force. */
  readonly variant: Variant;
  /** How many plies of each game it takes. */
  readonly plies: number;
  private readonly entries = new Entries();
  private gameCount = 0;

  /** Starts an empty book. The default is 20 plies. */
  constructor(variant: Variant, options: { readonly plies?: number | undefined } = {}) {
    checkVariant(variant);
    checkOptions('options', options, { plies: wholeNumber(1) });
    this.variant = variant;
    this.plies = options.plies ?? 20;
  }

  /** Restores a book from {@link OpeningBook.toBytes}. Throws `invalid-bytes` if they are damaged or for other rules. */
  static fromBytes(variant: Variant, bytes: Uint8Array | ArrayBuffer): OpeningBook {
    checkVariant(variant);
    const reader = new StoredReader(BOOK_FORMAT, variant, bytes);
    const { plies, games } = reader.header;
    if (!isWholeNumber(plies, 1) || !isWholeNumber(games, 0)) {
      throw reader.damaged('the header is incomplete');
    }
    const book = new OpeningBook(variant, { plies });
    book.gameCount = games;
    readEntries(reader, book.entries);
    return book;
  }

  /** How many games with moves have been added. */
  get games(): number {
    return this.gameCount;
  }

  /** How many positions it has moves for. */
  get size(): number {
    return this.entries.positionCount;
  }

  /** Counts a game's main line, as far as it could be read. A move counts once, though its position may recur. */
  add(game: PdnGame | Game): void {
    const isRecord = Array.isArray((Object(game) as Partial<PdnGame>).moves);
    if (!(game instanceof Game || isRecord)) {
      throw mustBe('The game', 'a Game, or one from parsePdn', game);
    }
    const line = (game instanceof Game ? stepsOf(game) : game.moves).slice(0, this.plies);
    const steps = checkList('game.moves', line, (place, step) => {
      const { before, move } = checkObject(place, step) as unknown as PdnMove;
      checkPosition(this.variant, before, `${place}.before`);
      return { before, move: parseMove(before, move) };
    });
    if (steps.length === 0) return;

    const winner = winnerOf(game);
    const counted = new Set<string>();
    for (const { before, move } of steps) {
      const [position, moveKey] = [positionKeyOf(before), moveKeyOf(move)];
      if (counted.size === counted.add(position + moveKey).size) continue;
      const isWin = winner === before.turn;
      this.entries.add(position, this.entries.numberOf(moveKey), [
        1,
        Number(isWin),
        Number(winner === null),
        Number(!!winner && !isWin),
      ]);
    }
    this.gameCount++;
  }

  /** The moves played in a position, the most played first. */
  moves(position: Position): BookMove[] {
    checkPosition(this.variant, position);
    const legal = new Map(position.legalMoves().map((move) => [moveKeyOf(move), move]));
    return this.entries
      .movesOf(positionKeyOf(position))
      .flatMap(([index, [games, wins, draws, losses]]) => {
        const move = legal.get(this.entries.moveKeys[index]!);
        return move ? { move, games, wins, draws, losses } : [];
      })
      .sort((a, b) => b.games - a.games);
  }

  /** One of the book's moves, by weighted chance; `undefined` if it has none with any weight. */
  pick(position: Position, options: PickOptions = {}): Move | undefined {
    checkOptions('options', options, { random: checkFunction, weight: checkFunction });
    const { random = Math.random, weight = ({ games }: BookMove): number => games } = options;
    let total = 0;
    const ranges = this.moves(position).map((entry) => {
      const share = weight(entry);
      if (!Number.isFinite(share) || share < 0) {
        throw mustBe('The result of options.weight', 'a number of 0 or more', share);
      }
      return { move: entry.move, end: (total += share) };
    });
    const drawn = total * nextRandom(random);
    return ranges.find(({ end }) => drawn < end)?.move;
  }

  /** The book in a stored format, for {@link OpeningBook.fromBytes}. */
  toBytes(): Uint8Array {
    return writeEntries(this.variant, { plies: this.plies, games: this.gameCount }, this.entries);
  }
}

/** Reading `history` fills a cache, which for many games would keep their garbage alive for longer. */
function stepsOf(game: Game): { move: Move; before: Position }[] {
  const copy = game.clone();
  return Array.from({ length: game.ply }, () => ({
    move: copy.undo()!,
    before: copy.position,
  })).reverse();
}

function winnerOf(game: PdnGame | Game): PdnGame['winner'] {
  if (!(game instanceof Game)) return game.winner;
  return game.outcome?.reason === 'aborted' ? undefined : game.outcome?.winner;
}
