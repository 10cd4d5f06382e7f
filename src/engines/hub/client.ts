import { checkStart, checkVariant, movesIn } from '../../common/arguments.js';
import { searchOneByOne } from '../../common/effort.js';
import {
  Cursor,
  DraughtsError,
  Game,
  type Move,
  type Outcome,
  type Position,
  type Variant,
} from '../../core/index.js';
import {
  checkBoolean,
  checkFields,
  checkFunction,
  checkList,
  checkObject,
  checkOptions,
  checkPositive,
  checkText,
  meets,
  wholeNumber,
  withMethods,
} from '../../plumbing/checks.js';
import type { SearcherLike, SearcherOptions, SearchResult } from '../../search/index.js';
import { DEFAULT_TIMEOUT } from '../inbox.js';
import { type LineLog, safeLog } from '../log.js';
import { dialectOf } from './dialect.js';
import { DEFAULT_MILLISECONDS } from './level.js';
import { HubProcess, type Program } from './process.js';
import { hubNameOf } from './protocol.js';
import { forcedWin, NO_SCORE } from './scores.js';
import { HubSearch } from './search.js';
import { checkSetting, greet, type Greeting, type HubParameter, refuseErrors } from './session.js';

/** What {@link startHubEngine} takes. */
export interface HubOptions extends Program {
  /** The variant to load first. A search in another starts the program afresh. */
  readonly variant?: Variant | undefined;
  /** Settings, by the engine's names for them. */
  readonly parameters?: Readonly<Record<string, string | number | boolean>> | undefined;
  /** How long any answer may take, in milliseconds. The default is 5,000. */
  readonly timeout?: number | undefined;
  /** How long loading its data may take. The default is six times `timeout`. */
  readonly initTimeout?: number | undefined;
  /** Called with each line, without its newline, as it is sent or received. If it throws, the first error becomes a process warning, and all goes on. */
  readonly onLine?: ((line: string, direction: 'sent' | 'received') => void) | undefined;
}

/** A program that speaks Hub. Calls take their turn. After a failure, the next starts the program afresh. */
export interface HubEngine extends SearcherLike {
  /** What it says of itself: `name`, `version`, `author` and `country`. */
  readonly id: Readonly<Record<string, string>>;
  /** Its settings, by name. */
  readonly parameters: Readonly<Record<string, HubParameter>>;
  /** Changes a setting. Hub allows that only at the start, so the program is started afresh. */
  setParameter(name: string, value: string | number | boolean): Promise<void>;
  /** Has it forget its earlier searches. */
  newGame(): Promise<void>;
  /** Gives what the library's own `search` gives. A move from the engine's book may have no score or depth: both are then 0. `lines` above 1 needs an engine with `multi-pv` on. */
  search(start: Game | Position, options?: SearcherOptions): Promise<SearchResult>;
  /** Ends the program, by force if need be. */
  close(): Promise<void>;
}

function isArgument(value: unknown): boolean {
  return typeof value === 'string' && !value.includes('\0');
}

/** Starts an engine such as Scan, and waits until it is ready. */
export async function startHubEngine(options: HubOptions): Promise<HubEngine> {
  checkOptions('options', options, {
    command: meets('a path', isArgument),
    args: (place, value) => checkList(place, value, meets('a string with no NUL', isArgument)),
    cwd: meets('a path', isArgument),
    variant: checkObject,
    parameters: (place, value) => checkFields(place, value, Object.keys(checkObject(place, value))),
    timeout: checkPositive,
    initTimeout: checkPositive,
    onLine: checkFunction,
  });
  checkText('options.command', options.command);
  const engine = new Client(options);
  await engine.start(options.variant);
  return engine;
}

class Client implements HubEngine {
  private greeting: Greeting = { id: {}, parameters: new Map() };
  private settings: ReadonlyMap<string, unknown>;
  private readonly timeout: number;
  private readonly log: LineLog;
  private process: HubProcess | undefined = undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly options: HubOptions) {
    this.settings = new Map(Object.entries(options.parameters ?? {}));
    this.timeout = options.timeout ?? DEFAULT_TIMEOUT;
    this.log = safeLog(options.onLine);
  }

  get id(): Readonly<Record<string, string>> {
    return { ...this.greeting.id };
  }

  get parameters(): Readonly<Record<string, HubParameter>> {
    return Object.fromEntries(this.greeting.parameters);
  }

  async start(variant: Variant | undefined): Promise<void> {
    if (variant) checkVariant(variant);
    await this.inTurn(async () => this.launch(variant));
  }

  async setParameter(name: string, value: string | number | boolean): Promise<void> {
    const text = checkSetting(this.greeting, checkText('name', name), value);
    await this.inTurn(async () => {
      await this.launch(undefined, new Map(this.settings).set(name, text));
    });
  }

  async newGame(): Promise<void> {
    await this.inTurn(() => Promise.resolve(this.process?.send('new-game')));
  }

  async search(start: Game | Position, options: SearcherOptions = {}): Promise<SearchResult> {
    checkStart(start);
    checkSearchOptions(options);
    this.nameFor(start.variant);
    const moves = movesIn(start, options.moves);
    const [, result] = await Promise.all([
      options.fresh && this.newGame(),
      moves && !outcomeOf(start)
        ? this.searchAmong(start, moves, options)
        : this.searchAll(start, options, false),
    ]);
    return result;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.endProcess();
    await this.turn;
  }

  /** Hub cannot limit a search to some moves. */
  private searchAmong(
    start: Game | Position,
    moves: readonly Move[],
    options: SearcherOptions,
  ): Promise<SearchResult> {
    const { depth, nodes, clock } = options;
    const { milliseconds = (depth ?? nodes ?? clock) ? undefined : DEFAULT_MILLISECONDS } = options;
    const scorer: SearcherLike = { search: (place, limits) => this.searchAll(place, limits, true) };
    return searchOneByOne(scorer, start, moves, { ...options, milliseconds });
  }

  private async searchAll(
    start: Game | Position,
    options: SearcherOptions,
    needsScore: boolean,
  ): Promise<SearchResult> {
    const outcome = outcomeOf(start);
    if (outcome) {
      const { winner } = outcome;
      const score = winner === null ? NO_SCORE : forcedWin(winner === start.turn ? 1 : -1, 0);
      return { move: undefined, ...score, line: [], lines: [], depth: 0, nodes: 0 };
    }
    const name = this.nameFor(start.variant);
    const search = new HubSearch(start, options, this.timeout, needsScore);
    return this.inTurn(async () => {
      const isLoaded = name === (this.greeting.parameters.get('variant')?.value ?? name);
      const process = this.process && isLoaded ? this.process : await this.launch(start.variant);
      return search.run(process, dialectOf(this.greeting));
    });
  }

  /** An engine that names no variants plays international. */
  private nameFor(variant: Variant): string {
    const name = hubNameOf(variant);
    const { values = ['normal'] } = this.greeting.parameters.get('variant') ?? {};
    if (name !== undefined && values.includes(name)) return name;
    throw new DraughtsError(
      'unknown-variant',
      `The engine does not play ${variant.name}; it has ${values.join(', ')}`,
    );
  }

  /** The settings are kept only if the engine starts with them. */
  private async launch(
    variant: Variant | undefined,
    settings: Map<string, unknown> = new Map(this.settings),
  ): Promise<HubProcess> {
    await this.endProcess();
    this.checkOpen();
    const process = (this.process = new HubProcess(this.options, this.log));
    const greeting = (this.greeting = await greet(process, this.timeout));
    const name = variant && this.nameFor(variant);
    if (name && greeting.parameters.has('variant')) settings.set('variant', name);
    for (const [name, setting] of settings) {
      const value = checkSetting(greeting, name, setting);
      process.send('set-param', { name, value });
    }
    process.send('init');
    await process.expect('ready', this.options.initTimeout ?? 6 * this.timeout, refuseErrors);
    for (const [name, value] of (this.settings = settings)) {
      greeting.parameters.set(name, { ...greeting.parameters.get(name)!, value: String(value) });
    }
    return process;
  }

  /** Work that fails leaves the program in no known state, and so ends it. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(async () => {
      try {
        this.checkOpen();
        return await work();
      } catch (error) {
        await this.endProcess();
        throw error;
      }
    });
    this.turn = result.catch(() => undefined);
    return result;
  }

  private async endProcess(): Promise<void> {
    const { process } = this;
    this.process = undefined;
    await process?.end();
  }

  private checkOpen(): void {
    if (this.isClosed) throw new DraughtsError('engine-failed', 'The engine has been closed');
  }
}

function outcomeOf(start: Game | Position): Outcome | null {
  return start instanceof Game ? start.outcome : new Cursor(start).outcome();
}

function checkSearchOptions(options: SearcherOptions): void {
  const count = wholeNumber(1);
  checkOptions('options', options, {
    depth: count,
    nodes: count,
    lines: count,
    moves: null,
    fresh: checkBoolean,
    remember: checkBoolean,
    milliseconds: checkPositive,
    clock: checkObject,
    signal: withMethods('an AbortSignal', 'addEventListener', 'removeEventListener'),
    onProgress: checkFunction,
  });
  if (!options.clock) return;
  const increment = meets(
    'a finite number of 0 or more',
    (value) => typeof value === 'number' && value >= 0 && value < Infinity,
  );
  checkOptions('options.clock', options.clock, { milliseconds: null, increment, moves: count });
  checkPositive('options.clock.milliseconds', options.clock.milliseconds);
}
