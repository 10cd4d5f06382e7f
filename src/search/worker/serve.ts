import { checkTables, isSameVariant } from '../../common/arguments.js';
import {
  DraughtsError,
  type Game,
  gameFromJSON,
  type SavedGame,
  type Variant,
} from '../../core/index.js';
import type { EndgameTables } from '../../endgames/index.js';
import {
  checkFunction,
  checkList,
  checkObject,
  checkOptions,
  isRecord,
  mustBe,
} from '../../plumbing/checks.js';
import { Engine } from '../engine.js';
import type { Weights } from '../evaluation/weights.js';
import type { SearchLimits } from '../limits.js';
import type { EngineOptions, SearchResult } from '../types.js';
import { follow } from './carry.js';
import {
  type Answer,
  IDLE,
  IN_HAND,
  isPort,
  LAST_STOPPED,
  listen,
  type MessagePortLike,
  type Request,
} from './messages.js';

/** What cannot be sent to a worker, and so is given in it. */
export interface ServeOptions extends Pick<EngineOptions, 'evaluate'> {
  /** Your variants that have functions of your own. Any other is sent to the worker. */
  readonly variants?: readonly Variant[] | undefined;
  /** Gives a variant's weights, as `weightsFor` does; or `undefined` for the small ones. */
  readonly weights?: ((variant: Variant) => Weights | undefined) | undefined;
  /** Endgame tables, each used for its own variant. */
  readonly tables?: readonly EndgameTables[] | undefined;
}

/** In a worker, answers a {@link Searcher}. Pass `self` in a browser, and `parentPort` in Node. */
export function serveSearch(port: MessagePortLike | null, options: ServeOptions = {}): void {
  if (!isPort(port)) throw mustBe('The port', "a worker's self or parentPort", port);
  checkOptions('options', options, {
    evaluate: checkFunction,
    weights: checkFunction,
    variants: (place, list) => checkList(place, list, checkObject),
    tables: (place, list) => checkList(place, list, checkTables),
  });
  const server = new Server(options);
  listen(port!, 'message', (message) => {
    if (!isRecord(message) || !('ticket' in message)) return;
    const request = message as Request;
    // A link to another process does not carry shared memory.
    const shared = request.shared instanceof Int32Array ? request.shared : new Int32Array(2);
    const signal = {
      get aborted(): boolean {
        return Atomics.load(shared, LAST_STOPPED) >= request.ticket;
      },
    };
    const reply = (answer: Answer): void => {
      port!.postMessage({ ...answer, ticket: request.ticket });
    };
    Atomics.store(shared, IN_HAND, request.ticket);
    try {
      reply(server.answer(request, signal, reply));
    } catch (error) {
      const code = error instanceof DraughtsError ? error.code : 'worker-failed';
      reply({ error: { code, message: error instanceof Error ? error.message : String(error) } });
    }
    Atomics.store(shared, IN_HAND, IDLE);
  });
}

/** An engine that lasts for one variant and era. */
interface Kept {
  readonly era: number;
  readonly engine: Engine;
  readonly options: EngineOptions;
}

class Server {
  /**
   * Only the latest variant's, since its table may be large. Searches that ask to `remember` have
   * an engine apart, so that no other job changes their results.
   */
  private readonly kept = new Map<'common' | 'remembering', Kept>();
  /** That of the last job. */
  private game: Game | undefined = undefined;

  constructor(private readonly options: ServeOptions) {}

  answer(
    request: Request,
    signal: SearchLimits['signal'],
    reply: (answer: Answer) => void,
  ): Answer {
    const carried = request.start;
    const game = (this.game =
      'saved' in carried
        ? loadGame(carried.saved, this.options)
        : follow(this.game!, carried.steps)!);
    const start = carried.isPosition ? game.position : game;
    const remembers = request.job === 'search' && request.remember;
    const kept = this.keptFor(remembers ? 'remembering' : 'common', game.variant, request.era);
    if (request.job === 'chooseMove') {
      const { level, draws } = request;
      const engine = new Engine(game.variant, { ...kept.options, evaluate: undefined });
      return { answer: engine.chooseMove(start, { level, signal, random: () => draws.shift()! }) };
    }
    const { depth, nodes, milliseconds, clock } = request.options;
    // Any other search must give the same result on every run.
    const isTimed = (milliseconds ?? clock) !== undefined || (depth ?? nodes) === undefined;
    const onProgress = (progress: SearchResult): void => {
      reply({ progress });
    };
    const engine = remembers || isTimed ? kept.engine : new Engine(game.variant, kept.options);
    return { answer: engine.search(start, { ...request.options, signal, onProgress }) };
  }

  private keptFor(use: 'common' | 'remembering', variant: Variant, era: number): Kept {
    const known = this.kept.get(use);
    if (known?.era === era && isSameVariant(known.engine.variant, variant)) return known;
    const { evaluate, weights, tables } = this.options;
    const options = {
      evaluate,
      weights: weights?.(variant),
      tables: tables?.find((each) => isSameVariant(each.variant, variant)),
    };
    const kept = { era, options, engine: new Engine(variant, options) };
    this.kept.set(use, kept);
    return kept;
  }
}

/** A variant that the worker was given comes first, since it may have rules in code. */
function loadGame(saved: SavedGame, { variants = [], tables = [] }: ServeOptions): Game {
  const given = [...variants, ...tables.map(({ variant }) => variant)];
  for (const variant of [...given.filter(({ id }) => id === saved.variant), undefined]) {
    try {
      return gameFromJSON(saved, { variant });
    } catch (error) {
      if (!(error instanceof DraughtsError) || error.code !== 'unknown-variant') throw error;
    }
  }
  throw new DraughtsError(
    'unknown-variant',
    `The worker does not know the variant ${saved.variant}, which has functions of your own; list it in serveSearch's variants`,
  );
}
