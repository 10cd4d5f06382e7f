// Random play, steered towards what chance seldom reaches. A style orders the legal moves at the
// end of a line, and may leave some out.

import { Position } from 'draughtskit';
import { canCapture, extended, isOnLongDiagonal, lineFrom } from './lines.js';

const ATTEMPTS = 5000;

export const pick = (items, random) => items[Math.floor(random() * items.length)];

/**
 * Sets out material such as `{ white: 'KKM', black: 'K' }` at random. The long diagonal is left
 * to the first piece of each of the `holders`.
 */
export function scatter(variant, material, holders, random) {
  const { board } = variant;
  const pieces = new Map();
  for (const [color, farRank] of Object.entries({ white: board.height - 1, black: 0 })) {
    [...material[color]].forEach((letter, index) => {
      const fits = (square) =>
        !pieces.has(square) &&
        (letter === 'K' || board.coordinates(square).rank !== farRank) &&
        isOnLongDiagonal(board, square) === (index === 0 && holders.includes(color));
      const square = pick(board.squares.filter(fits), random);
      if (square) pieces.set(square, { color, kind: letter === 'K' ? 'king' : 'man' });
    });
  }
  return Position.from(variant, { turn: pick(['white', 'black'], random), pieces: [...pieces] });
}

export const HOLDERS = [[], ['white'], ['black'], ['white', 'black']];

/** Sets out an ending such as `KKM v K`, for either side. */
export function scatterEnding(variant, ending, random) {
  const [white, black] = random() < 0.5 ? ending.split(' v ') : ending.split(' v ').reverse();
  return scatter(variant, { white, black }, pick(HOLDERS, random), random);
}

/** The legal moves, shuffled, but with those that `isPreferred` accepts first. */
function ordered(position, random, isPreferred) {
  return position
    .legalMoves()
    .map((move) => ({ move, place: random() - Number(isPreferred(move)) }))
    .sort((a, b) => a.place - b.place)
    .map(({ move }) => move);
}

const isBy = (kind, position) => (move) => position.pieceAt(move.from).kind === kind;

function* withoutExchanges(position, moves) {
  for (const move of moves) if (!canCapture(position.after(move))) yield move;
}

/** Moves men as often as kings, though kings have far more moves. */
export function carelessly(line, random) {
  const { position } = line.at(-1);
  return ordered(position, random, isBy(pick(['man', 'king'], random), position));
}

/** Offers no capture, and saves the men's moves for when no king's will do. */
export function patiently(line, random) {
  const { position } = line.at(-1);
  return withoutExchanges(position, ordered(position, random, isBy('king', position)));
}

/** Offers no capture, and mostly goes back, so that positions recur, though not always in a row. */
export function backAndForth(line, random) {
  const { position } = line.at(-1);
  const last = random() < 0.8 ? line.at(-2)?.move : undefined;
  const goesBack = ({ from, to }) => from === last?.to && to === last.from;
  return withoutExchanges(position, ordered(position, random, goesBack));
}

/** Plays the style's first move that `allows` accepts, until `isDone` or there is none. */
export function playOn(start, { style, allows = () => true, isDone }, random) {
  const step = (line) => {
    for (const move of style(line, random)) {
      const longer = extended(line, move);
      if (allows(longer)) return longer;
    }
  };
  let line = start;
  for (let next = start; next; next = isDone(line) ? undefined : step(line)) line = next;
  return line;
}

/** Plays on from one set-up after another, until a line of one ply or more reaches the goal. */
export function steer(setUp, { style, allows, isGoal, isHopeless = () => false }, random) {
  const isDone = (line) => isGoal(line) || isHopeless(line);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const start = lineFrom(setUp());
    if (allows && !allows(start)) continue;
    const line = playOn(start, { style, allows, isDone }, random);
    if (line.length > 1 && isGoal(line)) return line;
  }
  throw new Error(`No line reached the goal in ${ATTEMPTS} attempts`);
}
