import { DraughtsError, Game, type Move, type Position } from '../../core/index.js';
import { show } from '../../plumbing/text.js';
import type { SearcherOptions, SearchResult } from '../../search/index.js';
import { timeoutError } from '../inbox.js';
import { formatSquares } from '../squares.js';
import type { Dialect } from './dialect.js';
import { levelOf } from './level.js';
import type { HubProcess } from './process.js';
import { Progress } from './progress.js';
import { BLACK_MAN, type Fields, formatHubMove, type HubLine, parseHubMoves } from './protocol.js';
import { refuseErrors } from './session.js';

/** One search, from `pos` to `done`. */
export class HubSearch {
  private readonly position: Position;
  private readonly setUp: Fields;

  /** Takes what it needs of the game at once, since the game may move on. */
  constructor(
    start: Game | Position,
    private readonly options: SearcherOptions,
    private readonly timeout: number,
    private readonly needsScore: boolean,
  ) {
    this.position = start instanceof Game ? start.position : start;
    const steps = start instanceof Game ? stepsToSend(start) : [];
    this.setUp = {
      pos: formatSquares(steps[0]?.before ?? this.position, BLACK_MAN),
      moves: steps.map(({ move }) => formatHubMove(move)).join(' ') || undefined,
    };
  }

  async run(engine: HubProcess, dialect: Dialect): Promise<SearchResult> {
    const { signal, clock } = this.options;
    // An engine that cannot read a position would go on to search another.
    engine.send('pos', this.setUp);
    engine.send('ping');
    await engine.expect('pong', this.timeout, refuseErrors);

    const { level, allowed } = levelOf(this.options, dialect);
    const isForced = this.position.legalMoves().length === 1;
    engine.send('level', level);
    // Asked to play, an engine gives no score for a forced move, or one from its book.
    engine.send(
      'go',
      this.needsScore || (isForced && !clock) ? { analyze: true } : { think: true },
    );
    const progress = new Progress(this.position, this.options, dialect);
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
        if (line?.command === 'done') return progress.finish(this.movesOf(line));
        if (line) {
          refuseErrors(line);
          if (line.command === 'info') progress.add(line.fields);
          if (progress.hasReachedLimit) stop();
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

  private movesOf({ fields }: HubLine): Move[] {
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
    return moves;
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
