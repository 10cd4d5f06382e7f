import { DraughtsError, Game, type Move, type Position } from '../../core/index.js';
import { show } from '../../plumbing/text.js';
import type { RemoteSearchOptions, SearchResult } from '../../search/index.js';
import { timeoutError } from '../inbox.js';
import { formatSquares } from '../squares.js';
import type { HubProcess } from './process.js';
import {
  BLACK_MAN,
  type Fields,
  formatHubMove,
  type HubLine,
  parseHubMoves,
  parseScore,
  wordsOf,
} from './protocol.js';
import { refuseErrors } from './session.js';

/** The engine's own clock, as the game's stands. */
export interface HubClock {
  /** The time left. */
  readonly milliseconds: number;
  /** What is added after each move, in milliseconds. */
  readonly increment?: number | undefined;
  /** The moves until the next time control. */
  readonly moves?: number | undefined;
}

/** What {@link HubEngine.search} takes. Hub has only one line, whatever `lines` asks for. */
export interface HubSearchOptions extends RemoteSearchOptions {
  /** Lets the engine share out its time. */
  readonly clock?: HubClock | undefined;
}

const DEFAULT_MILLISECONDS = 1000;
/** A search with no limit on time is stopped after this long. */
const LONGEST_SEARCH = 600_000;

/** One search, from `pos` to `done`. */
export class HubSearch {
  private readonly position: Position;
  private readonly setUp: Fields;
  private result: SearchResult = {
    move: undefined,
    score: 0,
    winIn: undefined,
    line: [],
    lines: [],
    depth: 0,
    nodes: 0,
  };

  /** Takes what it needs of the game at once, since the game may move on. */
  constructor(
    start: Game | Position,
    private readonly options: HubSearchOptions,
    private readonly timeout: number,
  ) {
    this.position = start instanceof Game ? start.position : start;
    const steps = start instanceof Game ? stepsToSend(start) : [];
    this.setUp = {
      pos: formatSquares(steps[0]?.before ?? this.position, BLACK_MAN),
      moves: steps.map(({ move }) => formatHubMove(move)).join(' ') || undefined,
    };
  }

  async run(engine: HubProcess): Promise<SearchResult> {
    const { signal, clock } = this.options;
    // An engine that cannot read a position would go on to search another.
    engine.send('pos', this.setUp);
    engine.send('ping');
    await engine.expect('pong', this.timeout, refuseErrors);

    const { level, allowed } = levelOf(this.options);
    const isForced = this.position.legalMoves().length === 1;
    engine.send('level', level);
    // Asked to play, an engine gives a forced move no score.
    engine.send('go', isForced && !clock ? { analyze: true } : { think: true });
    let stopAt = performance.now() + allowed + this.timeout;
    let hasStopped = false;
    const stop = (): void => {
      if (hasStopped) return;
      hasStopped = true;
      stopAt = performance.now();
      engine.send('stop');
    };
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    try {
      for (let isPinged = false; ;) {
        const now = performance.now();
        if (now >= stopAt) stop();
        const giveUpAt = stopAt + this.timeout;
        const line = await engine.next(
          Math.min(now + this.timeout, now < stopAt ? stopAt : giveUpAt),
        );
        if (line?.command === 'done') return this.finish(line);
        if (line) {
          this.receive(line);
        } else if (performance.now() >= giveUpAt || (isPinged && performance.now() < stopAt)) {
          throw timeoutError('answer from the engine', this.timeout);
        } else {
          engine.send('ping');
        }
        isPinged = !line;
      }
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }

  private receive(line: HubLine): void {
    refuseErrors(line);
    if (line.command !== 'info') return;
    const [depth, nodes, score] = ['depth', 'nodes', 'score'].map((name) => {
      const number = Number.parseFloat(line.fields.get(name) ?? '');
      return Number.isFinite(number) ? number : undefined;
    });
    const moves = parseHubMoves(this.position, wordsOf(line.fields.get('pv')));
    this.result = {
      ...this.result,
      depth: depth ?? this.result.depth,
      nodes: nodes ?? this.result.nodes,
      ...(score !== undefined && parseScore(score)),
    };
    if (moves.length === 0) return;
    this.result = this.withLine(moves);
    this.options.onProgress?.(this.result);
  }

  private finish({ fields }: HubLine): SearchResult {
    const text = fields.get('move');
    const moves = parseHubMoves(this.position, [text ?? '', fields.get('ponder') ?? '']);
    if (moves.length === 0) {
      const fault =
        text === undefined ? 'gave no move' : `played ${show(text)}, which is not legal,`;
      throw new DraughtsError(
        'engine-protocol',
        `The engine ${fault} in ${this.position.toJSON()}`,
      );
    }
    const { move, line } = this.result;
    if (moves[0] === move) return this.withLine(line);
    // Any score so far is another move's.
    if (move) this.result = { ...this.result, ...parseScore(0) };
    return this.withLine(moves);
  }

  private withLine(line: readonly Move[]): SearchResult {
    const { score, winIn } = this.result;
    const best = { move: line[0]!, score, winIn, line };
    return { ...this.result, ...best, lines: [best] };
  }
}

/** Those that repetition needs. A run of king moves outlasts the other side's moves, and so needs all. */
function stepsToSend({ history, variant }: Game): Game['history'] {
  let first = history.length;
  const isReversible = ({ move, before }: Game['history'][number]): boolean =>
    move.captures.length === 0 && before.pieceAt(move.from)!.kind === 'king';
  while (first > 0 && (variant.movement.kingMoveLimit || isReversible(history[first - 1]!))) {
    first--;
  }
  return history.slice(first);
}

/** With the most time that the level allows. */
function levelOf({ depth, nodes, milliseconds, clock }: HubSearchOptions): {
  level: Fields;
  allowed: number;
} {
  const moveTime = milliseconds ?? ((depth ?? nodes ?? clock) ? undefined : DEFAULT_MILLISECONDS);
  const seconds = (time: number | undefined): number | undefined =>
    time === undefined || time === Infinity ? undefined : Math.max(1, Math.round(time)) / 1000;
  // Hub credits the increment before the move.
  const left = clock && clock.milliseconds - (clock.increment ?? 0);
  const level = {
    depth,
    nodes,
    'move-time': seconds(moveTime),
    moves: clock?.moves,
    time: seconds(left),
    inc: seconds(clock?.increment || undefined),
    infinite: (moveTime === Infinity && !(depth ?? nodes ?? clock)) || undefined,
  };
  const isTimed = moveTime !== undefined || clock !== undefined;
  return {
    level,
    allowed: isTimed
      ? Math.min(moveTime ?? Infinity, clock?.milliseconds ?? Infinity)
      : LONGEST_SEARCH,
  };
}
