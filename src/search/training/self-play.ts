import { expectedResult, whiteScore } from '../../common/scores.js';
import { Cursor, Game, type Move } from '../../core/index.js';
import type { EndgameTables } from '../../endgames/index.js';
import { Deepening } from '../deepening.js';
import { Evaluator, type Judge, judgeOf } from '../evaluation/evaluator.js';
import type { Geometry } from '../evaluation/geometry.js';
import { Tally } from '../evaluation/tally.js';
import { Budget } from '../limits.js';
import { Memory } from '../memory.js';
import type { SearchResult } from '../types.js';
import { lessonOf, setResult } from './lessons.js';

/** The nodes bound the work where a position has many moves. */
const MAX_NODES = 2000;
const MAX_RANDOM_PLIES = 12;
/** How often a later move is tried at random. */
const CURIOSITY = 0.04;
/** A random move may lose this much, in units of the scale. */
const MAX_SLIP = 0.6;
/** A game stops at this lead, in units of the scale. */
const DECISIVE_LEAD = 7;
/** It also stops after so many quiet king moves in a row, and at the limit. */
const IDLE_PLIES = 16;
const MAX_PLIES = 250;
/** How much of a position's label comes from the next one's, and not from its own search. */
const LAMBDA = 0.85;
/** A longer win in the tables counts for less. If all were alike, the weights could not show the way. */
const DOUBT_PER_PLY = 0.002;
const MAX_DOUBT = 0.2;

interface Turn {
  /** Only a quiet position has one. */
  readonly lesson: Int8Array | undefined;
  /** White's, by the tables or the search. */
  readonly expected: number;
  /** Whether what followed tells more of this position: it is not in the tables, and the move was the best. */
  readonly looksAhead: boolean;
}

/** Plays games against itself, and makes lessons of them. */
export class SelfPlay {
  private readonly memory: Memory;
  private readonly judge: Judge;
  private readonly tally: Tally;

  /** The values must be whole numbers. */
  constructor(
    private readonly geometry: Geometry,
    values: Float32Array,
    private readonly scale: number,
    private readonly depth: number,
    private readonly random: () => number,
    private readonly tables: EndgameTables | undefined,
  ) {
    this.memory = new Memory(geometry.variant);
    this.judge = judgeOf(geometry, values);
    this.tally = new Tally(geometry, values);
  }

  play(): Int8Array[] {
    const { random, scale } = this;
    const game = new Game(this.geometry.variant);
    const randomPlies = 2 + Math.floor(MAX_RANDOM_PLIES * random());
    const turns: Turn[] = [];
    let result = 0.5;
    for (let idle = 0; !game.outcome && idle < IDLE_PLIES && game.ply < MAX_PLIES;) {
      const [only, another] = game.legalMoves();
      if (!another && only!.captures.length > 0) {
        game.play(only!);
        continue;
      }
      const lesson = this.lessonAt(game);
      const best = this.search(game);
      const isCurious = game.ply < randomPlies || random() < CURIOSITY;
      const move = isCurious ? this.randomMove(game, best) : best.move!;
      result = expectedResult(whiteScore(best.score, game.turn), scale);
      const truth = this.truthAt(game);
      turns.push({
        lesson,
        expected: truth ?? result,
        looksAhead: truth === undefined && move === best.move,
      });
      if (Math.abs(best.score) > DECISIVE_LEAD * scale) break;
      const isKingMove = game.position.pieceAt(move.from)!.kind === 'king';
      idle = isKingMove && move.captures.length === 0 ? idle + 1 : 0;
      game.play(move);
    }
    const winner = game.outcome?.winner;
    if (winner !== undefined) {
      result = winner === null ? 0.5 : Number(winner === 'white');
    }
    // A game that goes nowhere is taken to be half as won as it looks.
    else if (Math.abs(result - 0.5) < expectedResult(DECISIVE_LEAD, 1) - 0.5) {
      result = (result + 0.5) / 2;
    }
    return labelled(turns, result);
  }

  private search(game: Game, moves?: Move[]): SearchResult {
    const knowledge = { judge: this.judge, tables: undefined };
    return new Deepening(
      game,
      new Budget({ depth: this.depth, nodes: MAX_NODES }),
      knowledge,
      this.memory,
    ).run({ moves });
  }

  /** White's result by the tables, if they have the position. */
  private truthAt({ position, turn }: Game): number | undefined {
    const probe = this.tables?.probe(position);
    if (probe?.plies === undefined) return probe && 0.5;
    const doubt = Math.min(MAX_DOUBT, DOUBT_PER_PLY * probe.plies);
    return (probe.result === 'win') === (turn === 'white') ? 1 - doubt : doubt;
  }

  private randomMove(game: Game, best: SearchResult): Move {
    const moves = game.legalMoves();
    const move = moves[Math.floor(this.random() * moves.length)]!;
    const isSound =
      move === best.move || this.search(game, [move]).score > best.score - MAX_SLIP * this.scale;
    return isSound ? move : best.move!;
  }

  private lessonAt({ position, variant }: Game): Int8Array | undefined {
    const cursor = new Cursor(position);
    // Where men move only by capturing, no position is quiet.
    const isTactical = cursor.canCapture('white') || cursor.canCapture('black');
    if (isTactical && variant.capture.compulsory && variant.movement.man.length > 0) {
      return undefined;
    }
    new Evaluator(this.geometry, this.tally).evaluate(cursor);
    return lessonOf(this.tally);
  }
}

/** A position's label is the λ-return of the later scores, back from the game's result. */
function labelled(turns: readonly Turn[], result: number): Int8Array[] {
  let label = result;
  return [...turns].reverse().flatMap(({ lesson, expected, looksAhead }) => {
    label = looksAhead ? LAMBDA * label + (1 - LAMBDA) * expected : expected;
    if (lesson) setResult(lesson, label);
    return lesson ? [lesson] : [];
  });
}
