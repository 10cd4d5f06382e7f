import {
  checkFields,
  checkFunction,
  nextRandom,
  checkInteger,
  isRecord,
} from '../../plumbing/checks.js';
import type { Variant } from '../rules/variant.js';
import { english } from '../variants/english.js';
import { BARRED, OPENINGS } from './ballot-table.js';
import { Game } from './game.js';
import type { GameOptions } from './options.js';

/** An opening for three-move play in English draughts. */
export interface Ballot {
  /** The American Checker Federation's number, from 1 to 174. */
  readonly number: number;
  /** Black's first move, White's reply and Black's second move. */
  readonly moves: readonly [string, string, string];
  /** Whether it is one of the 18 left out of the official deck. */
  readonly barred: boolean;
}

/** How a game is started from a ballot. */
export interface BallotOptions<V extends Variant = Variant> extends Omit<
  GameOptions,
  'fen' | 'position'
> {
  /** Any variant in which the three moves are legal. The default is English. */
  readonly variant?: V | undefined;
}

/** All 174 numbered openings: the official deck of 156, and the 18 that are barred. */
export const ballots: readonly Ballot[] = /* @__PURE__ */ listBallots();

function listBallots(): readonly Ballot[] {
  return Object.freeze(
    OPENINGS.flatMap((row) => {
      const [first, reply, ...thirds] = row.split(' ');
      return thirds.map((third) => Object.freeze([first!, reply!, third] as const));
    }).map((moves, index) =>
      Object.freeze({ number: index + 1, moves, barred: BARRED.includes(index + 1) }),
    ),
  );
}

/** The opening with a given number, barred or not. */
export function getBallot(number: number): Ballot {
  return ballots[checkInteger('A ballot’s number', number, [1, ballots.length]) - 1]!;
}

/** Draws one of the 156 official openings. `random` returns a number from 0 up to 1. */
export function randomBallot(random: () => number = Math.random): Ballot {
  checkFunction('random', random);
  const deck = ballots.filter(({ barred }) => !barred);
  return deck[Math.floor(nextRandom(random, 'random') * deck.length)]!;
}

/**
 * Starts a game with an opening's three moves in its history. Throws {@link IllegalMoveError} in
 * a variant where they are not legal.
 */
export function gameFromBallot<V extends Variant = typeof english>(
  ballot: Ballot | number,
  options: BallotOptions<V> = {},
): Game<V> {
  checkFields('options', options, ['variant', 'draws', 'tags']);
  const { variant = english as Variant as V, ...gameOptions } = options;
  const game = new Game(variant, gameOptions);
  for (const move of getBallot(isBallot(ballot) ? ballot.number : ballot).moves) game.play(move);
  return game;
}

function isBallot(ballot: Ballot | number): ballot is Ballot {
  return isRecord(ballot);
}
