import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { formatFen, type Game, parseFen } from 'draughtskit';
import { chooseMove, type SearchResult } from 'draughtskit/search';
import type { Player } from '../../src/cli/match/player.js';
import { seededRandom } from '../../src/cli/match/random.js';
import { loadBuild } from '../builds.js';

export function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)]!;
}

/** Nobody gets time to think about a forced move. */
export function unlessForced(choose: Player['choose']): Player['choose'] {
  return (game) => {
    const [only, another] = game.legalMoves();
    return another ? choose(game) : only!;
  };
}

/** A new engine of the build in a folder, with its full weights. */
export function engineOf(
  folder: string,
  id: string,
): (game: Game, milliseconds: number) => SearchResult {
  const { gameFromJSON, getVariant } = loadBuild(folder);
  const { Engine } = loadBuild(folder, 'draughtskit/search');
  const weights = loadBuild(folder, 'draughtskit/weights').weightsFor(getVariant(id));
  const engine = new Engine(getVariant(id), { weights });
  return (game, milliseconds) => engine.search(gameFromJSON(game.toJSON()), { milliseconds });
}

/** With a new engine for each game. */
export function timed(folder: string, milliseconds: number): Player {
  let search: ReturnType<typeof engineOf>;
  return {
    name: folder,
    begin: ({ variant }) => void (search = engineOf(folder, variant.id)),
    choose: unlessForced((game) => search(game, milliseconds).move!),
  };
}

/** Each game's luck follows from its start, so that it is the same whichever job plays it. */
export function seeded(
  name: string,
  choose: (game: Game, random: () => number) => ReturnType<Player['choose']>,
): Player {
  let random: () => number;
  return {
    name,
    begin(game, color) {
      const hash = createHash('sha256').update(`${game.toFen()} ${color}`).digest();
      random = seededRandom(1 + hash.readUIntBE(0, 3));
    },
    choose: (game) => choose(game, random),
  };
}

/** Level 0 moves at random. */
export function atLevel(level: number): Player {
  return seeded(`level ${level}`, (game, random) =>
    level > 0 ? chooseMove(game, { level, random })! : pick(game.legalMoves(), random),
  );
}

/**
 * A program that reads `FEN MILLISECONDS EARLIER_FEN…` on a line, with the game's earlier
 * positions from the newest back, and prints the FEN after its move.
 */
export function driven(program: string, milliseconds: number): Player {
  const child = spawn(resolve(program), { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    name: program,
    choose: unlessForced(async ({ position, history, variant }) => {
      const earlier = history.map(({ before }) => formatFen(before)).reverse();
      child.stdin.write(`${[formatFen(position), milliseconds, ...earlier].join(' ')}\n`);
      const answer = await answers.next();
      if (answer.done) throw new Error(`${program} ended, in ${formatFen(position)}`);
      const next = parseFen(variant, answer.value);
      const move = position.legalMoves().find((move) => position.after(move).equals(next));
      if (!move) throw new Error(`${program} went from ${formatFen(position)} to ${answer.value}`);
      return move;
    }),
    close: () => void child.stdin.end(),
  };
}
