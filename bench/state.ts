import {
  english,
  Game,
  gameFromJSON,
  international,
  type SavedGame,
  type Variant,
  variantFromJSON,
} from 'draughtskit';
import { createGameState, gameReducer } from 'draughtskit/state';
import { seededRandom } from '../src/cli/match/random.js';
import { measureRates, repeat, type Work } from './measure.js';
import { randomGame } from './rows.js';

const GAMES = 8;
/** The steps that are timed lie around ply 100. */
const [FIRST_PLY, LAST_PLY] = [95, 105];

const random = seededRandom(1);

/** A game at the first ply, and the moves from there to the last. */
interface Line {
  readonly game: Game;
  readonly moves: readonly string[];
}

function randomLine(variant: Variant): Line {
  const game = randomGame({ Game }, variant, random, LAST_PLY);
  if (game.ply < LAST_PLY) return randomLine(variant);
  const moves = game.history.slice(FIRST_PLY).map(({ text }) => text);
  while (game.ply > FIRST_PLY) game.undo();
  return { game: gameFromJSON(game.toJSON()), moves };
}

function stepping<State>(
  lines: readonly Line[],
  stateOf: (game: Game) => State,
  step: (state: State, move: string) => State,
): Work {
  const starts = lines.map(({ game }) => stateOf(game));
  const round = (): number =>
    lines.map(({ moves }, line) => moves.reduce(step, starts[line]!)).length;
  return () => repeat(50, round) * (LAST_PLY - FIRST_PLY);
}

function replayed(saved: SavedGame, move: string): SavedGame {
  const game = gameFromJSON(saved);
  game.play(move);
  return game.toJSON();
}

console.log(
  '| A move at ply 100 | `gameReducer`, µs | Replaying, µs | Ratio |\n| --- | --: | --: | --: |',
);
const house = variantFromJSON({ extends: 'international', id: 'house' });
for (const variant of [international, english, house]) {
  const lines = Array.from({ length: GAMES }, () => randomLine(variant));
  const rates = measureRates([
    stepping(lines, createGameState, (state, move) => gameReducer(state, { type: 'move', move })),
    stepping(lines, (game) => game.toJSON(), replayed),
  ]);
  const [state, replay] = [...rates.values()].map((rate) => 1e6 / rate) as [number, number];
  console.log(
    `| ${variant.id} | ${state.toFixed(1)} | ${replay.toFixed(1)} | ${(replay / state).toFixed(1)}× |`,
  );
}
