import type { Move, Position } from '../../core/index.js';
import type { SearcherOptions, SearchLine, SearchResult } from '../../search/index.js';
import type { Dialect } from './dialect.js';
import { type HubLine, numberIn, parseHubMoves, wordsOf } from './protocol.js';
import { NO_SCORE, parseHubScore, type Score } from './scores.js';

/** In millions of nodes a second, for an engine that reports neither its nodes nor its speed. */
const ASSUMED_SPEED = 1;

/** What the `info` lines of one search add up to. */
export class Progress {
  private readonly startTime = performance.now();
  /** The best first. */
  private lines: readonly SearchLine[] = [];
  private depth = 0;
  private nodes: number | undefined = undefined;
  private estimatedNodes = 0;
  /** The engine's last score, which may come on a line of its own. */
  private score: Score = NO_SCORE;
  /** With multi-PV: the depth under way, and its lines so far. */
  private pendingDepth = 0;
  private readonly pending = new Map<Move, SearchLine>();
  private moveCount: number | undefined = undefined;

  constructor(
    private readonly position: Position,
    private readonly options: SearcherOptions,
    private readonly dialect: Dialect,
  ) {}

  /** An engine that keeps to `depth` may send several lines at the last, and must be left to finish. */
  get hasReachedLimit(): boolean {
    const { depth = Infinity, nodes = Infinity } = this.options;
    const { ignoresCounts } = this.dialect;
    const visited = this.nodes ?? (ignoresCounts ? this.estimatedNodes : 0);
    return visited >= nodes || (ignoresCounts ? this.depth >= depth : this.depth > depth);
  }

  /** Takes in an `info` line, and calls `onProgress` if that gives a new result. */
  add(fields: HubLine['fields']): void {
    const seconds = numberIn(fields, 'time') ?? (performance.now() - this.startTime) / 1000;
    this.estimatedNodes = 1e6 * seconds * (numberIn(fields, 'nps') ?? ASSUMED_SPEED);
    this.nodes = numberIn(fields, 'nodes') ?? this.nodes;
    const men = numberIn(fields, 'score');
    if (men !== undefined) this.score = parseHubScore(men, this.dialect.wins);
    if (this.dialect.isMultiPv || fields.has('move-num')) this.addOneOfMany(fields);
    else this.addBest(fields);
  }

  /** The result, given the move of `done` and any reply to ponder on. */
  finish(moves: readonly Move[]): SearchResult {
    const move = moves[0]!;
    // Without a count, nothing says that the last depth was cut short.
    if (this.moveCount === undefined) this.completeDepth();
    const known = this.pending.get(move) ?? this.lines.find((line) => line.move === move);
    // If there are lines and none is this move's, the last score is another move's.
    const hasLines = this.lines.length + this.pending.size > 0;
    const best = known ?? { move, ...(hasLines ? NO_SCORE : this.score), line: moves };
    const others = this.lines.length > 1 ? this.lines.filter((line) => line.move !== move) : [];
    return this.resultWith([best, ...others]);
  }

  private addBest(fields: HubLine['fields']): void {
    this.depth = numberIn(fields, 'depth') ?? this.depth;
    const line = this.lineOf(fields.get('pv'));
    if (line) this.report([line]);
    else this.lines = this.lines.slice(0, 1).map((best) => ({ ...best, ...this.score }));
  }

  private addOneOfMany(fields: HubLine['fields']): void {
    const depth = numberIn(fields, 'depth') ?? this.pendingDepth;
    if (depth !== this.pendingDepth) this.completeDepth();
    this.pendingDepth = depth;
    this.moveCount = numberIn(fields, 'move-count') ?? this.moveCount;
    const line = this.lineOf(fields.get('pv')) ?? this.lineOf(fields.get('move'));
    // A line with no score of its own cannot be ranked.
    if (line && fields.has('score')) this.pending.set(line.move, line);
    const expected = this.moveCount ?? this.position.legalMoves().length;
    if (this.pending.size >= expected) this.completeDepth();
  }

  private completeDepth(): void {
    if (this.pending.size === 0) return;
    const ranked = [...this.pending.values()].sort((a, b) => b.score - a.score);
    this.pending.clear();
    this.depth = this.pendingDepth;
    this.report(ranked);
  }

  private report(lines: readonly SearchLine[]): void {
    this.lines = lines;
    this.options.onProgress?.(this.resultWith(lines));
  }

  private lineOf(text: string | undefined): SearchLine | undefined {
    const line = parseHubMoves(this.position, wordsOf(text));
    return line[0] && { move: line[0], ...this.score, line };
  }

  private resultWith(lines: readonly SearchLine[]): SearchResult {
    const { depth, nodes = 0 } = this;
    return { ...lines[0]!, lines: lines.slice(0, this.options.lines ?? 1), depth, nodes };
  }
}
