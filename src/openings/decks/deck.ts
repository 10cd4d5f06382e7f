import type { Game, GameOptions, Variant } from '../../core/index.js';
import { checkFields, checkInteger } from '../../plumbing/checks.js';

/** How a deck's game is started. */
export type StartOptions = Pick<GameOptions, 'draws' | 'tags'>;

/** One opening of a deck. */
export interface Opening {
  /** Its published number: `17`, or a card and a line such as `3-XIII`. */
  readonly number: number | string;
  /** Whether it is left out of play, as lost or by tradition. */
  readonly barred: boolean;
  /** A new game in which the opening has been made. */
  start(options?: StartOptions): Game;
}

/** A published list of openings, for matches that do not all start alike. */
export interface Deck {
  /** Its name for {@link getDeck}. */
  readonly name: string;
  /** The rules that it is for. */
  readonly variant: Variant;
  /** How many playable openings it has. */
  readonly size: number;
  /** Those openings, in the published order. */
  readonly openings: readonly Opening[];
  /** The openings that are barred. */
  readonly barred: readonly Opening[];
  /** A new game in which a playable opening, counted from 0, has been made. */
  start(index: number, options?: StartOptions): Game;
}

/** The openings are listed on first use. */
export function createDeck(name: string, variant: Variant, list: () => Opening[]): Deck {
  let lists: (readonly Opening[])[] | undefined;
  function listOf(barred: boolean): readonly Opening[] {
    if (!lists) {
      const all = list().map(withChecks);
      lists = [false, true].map((wanted) =>
        Object.freeze(all.filter((opening) => opening.barred === wanted)),
      );
    }
    return lists[Number(barred)]!;
  }
  return Object.freeze<Deck>({
    name,
    variant,
    get size() {
      return listOf(false).length;
    },
    get openings() {
      return listOf(false);
    },
    get barred() {
      return listOf(true);
    },
    start(index, options) {
      checkInteger('The index', index, [0, listOf(false).length - 1]);
      return listOf(false)[index]!.start(options);
    },
  });
}

function withChecks(opening: Opening): Opening {
  return Object.freeze<Opening>({
    ...opening,
    start(options = {}) {
      checkFields('options', options, ['draws', 'tags']);
      return opening.start(options);
    },
  });
}

export function withMoves(game: Game, moves: readonly string[]): Game {
  for (const move of moves) game.play(move);
  return game;
}
