import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Color, Game, type Move, opponent, Position, type Variant } from 'draughtskit';
import { buildTables, type EndgameTables, loadTables } from 'draughtskit/endgames';
import { chooseMove } from 'draughtskit/search';
import { playGame } from '../../src/cli/match/match.js';
import { seededRandom } from '../../src/cli/match/random.js';
import { pick, seeded } from './players.js';
import { type Row, shareFor, sum } from './row.js';

const POSITIONS = 20;
/** A shorter win is a matter of tactics. */
const MIN_PLIES = 9;
/** Four kings against one on 10×10 need more than the default. */
const MAX_BYTES = 3e9;

/** Kings against kings. */
export interface Ending {
  readonly variant: Variant;
  readonly kings: number;
  readonly against: number;
}

interface Part {
  wins: number;
  slowest: number;
}

/** A level's wins against the tables, and the time of its slowest move. */
export function endingRow(ending: Ending, level: number): Row<Part> {
  const { variant, kings, against } = ending;
  const file = `build/bench/${variant.id}-${kings}-${against}.tables`;
  return {
    name: `${variant.id}, ending of ${kings} kings against ${against}, level ${level}`,
    prepare() {
      if (existsSync(file)) return;
      const material = { side: { kings }, against: { kings: against } };
      mkdirSync('build/bench', { recursive: true });
      writeFileSync(file, buildTables(variant, { material, maxBytes: MAX_BYTES }).toBytes());
    },
    async measure(job) {
      const tables = loadTables(variant, readFileSync(file), { maxBytes: MAX_BYTES });
      const part = { wins: 0, slowest: 0 };
      const attacker = seeded('attacker', (game, random) => {
        const start = performance.now();
        const move = chooseMove(game, { level, random })!;
        part.slowest = Math.max(part.slowest, performance.now() - start);
        return move;
      });
      const defender = seeded('defender', (game, random) => {
        const draw = game
          .legalMoves()
          .find((move) => after(game, move, () => game.outcome?.winner === null));
        return draw ?? pick(tables.bestMoves(game.position), random);
      });
      for (const position of shareFor(job, wonPositions(ending, tables))) {
        const game = new Game(variant, { position });
        const [white, black] =
          position.turn === 'white' ? [attacker, defender] : [defender, attacker];
        await playGame(game, { white, black });
        if (game.outcome?.winner === position.turn) part.wins++;
      }
      return part;
    },
    format: (parts) =>
      `${sum(parts, 'wins')} of ${POSITIONS} | ${Math.ceil(Math.max(...parts.map(({ slowest }) => slowest)))} ms`,
  };
}

/** Seeded and quiet. The stronger side is to move, and the colours take turns to be it. */
function wonPositions({ variant, kings, against }: Ending, tables: EndgameTables): Position[] {
  const random = seededRandom(20_261);
  const found: Position[] = [];
  while (found.length < POSITIONS) {
    const turn: Color = found.length % 2 === 0 ? 'white' : 'black';
    const squares = new Set<number>();
    while (squares.size < kings + against) squares.add(pick(variant.board.squares, random));
    const position = Position.from(variant, {
      turn,
      pieces: [...squares].map((square, index) => [
        square,
        { color: index < kings ? turn : opponent(turn), kind: 'king' },
      ]),
    });
    const isQuiet = [position, position.withTurn(opponent(turn))].every((either) =>
      either.legalMoves().every(({ captures }) => captures.length === 0),
    );
    const probe = tables.probe(position)!;
    if (
      isQuiet &&
      probe.result === 'win' &&
      probe.plies >= MIN_PLIES &&
      isWonInTime(position, tables)
    ) {
      found.push(position);
    }
  }
  return found;
}

/** The tables know no draw rule, so their quickest moves are tried in a game, against every defence. */
function isWonInTime(position: Position, tables: EndgameTables): boolean {
  const game = new Game(position.variant, { position });
  // No position recurs on such a line, so the counts are all of the history that matters.
  const known = new Map<string, boolean>();
  const isWon = (): boolean => {
    if (game.outcome) return game.outcome.winner === position.turn;
    const key = [
      game.position.key,
      ...game.drawCounts.map(({ id, pliesLeft }) => [id, pliesLeft]),
    ].join();
    const wins = (move: Move): boolean => after(game, move, isWon);
    const result =
      known.get(key) ??
      (game.turn === position.turn
        ? tables.bestMoves(game.position).some(wins)
        : game.legalMoves().every(wins));
    known.set(key, result);
    return result;
  };
  return isWon();
}

function after(game: Game, move: Move, test: () => boolean): boolean {
  game.play(move);
  const result = test();
  game.undo();
  return result;
}
