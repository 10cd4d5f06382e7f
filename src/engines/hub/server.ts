import {
  DraughtsError,
  Game,
  international,
  type Position,
  type Variant,
} from '../../core/index.js';
import {
  bytesIn,
  checkFunction,
  checkOptions,
  isStream,
  mustBe,
  withMethods,
} from '../../plumbing/checks.js';
import type { SearcherLike, SearcherOptions, SearchResult } from '../../search/index.js';
import { Framing } from '../framing.js';
import { type LineLog, safeLog } from '../log.js';
import { parseSquares } from '../squares.js';
import { limitsOf } from './level.js';
import {
  BLACK_MAN,
  checkValue,
  type Fields,
  formatHubMove,
  formatLine,
  HUB_VARIANTS,
  type HubLine,
  MAX_LINE_LENGTH,
  numberIn,
  parseHubMoves,
  parseLine,
  withoutReturn,
  wordsOf,
} from './protocol.js';
import { formatHubScore } from './scores.js';

/** What {@link serveHub} takes. */
export interface HubServerOptions {
  /** The client's lines, such as `process.stdin`. */
  readonly input: AsyncIterable<string | Uint8Array>;
  /** For the answers, such as `process.stdout`. */
  readonly output: {
    /** Sends whole lines. */
    write(text: string): unknown;
  };
  /** Runs the searches, and must not block: a `Searcher`, or another {@link HubEngine}. */
  readonly searcher: SearcherLike;
  /** The name to give. The default is `draughtskit`. */
  readonly name?: string | undefined;
  /** The version to give. */
  readonly version?: string | undefined;
  /** Called with each line, without its newline, as it is sent or received. If it throws, the first error becomes a process warning, and all goes on. */
  readonly onLine?: ((line: string, direction: 'sent' | 'received') => void) | undefined;
}

/** Acts as a Hub engine, until `quit` or the end of the input. */
export async function serveHub(options: HubServerOptions): Promise<void> {
  checkOptions('options', options, {
    input: null,
    output: null,
    searcher: null,
    name: checkValue,
    version: checkValue,
    onLine: checkFunction,
  });
  if (!isStream(options.input)) throw mustBe('options.input', 'a stream of text', options.input);
  withMethods('a stream to write to', 'write')('options.output', options.output);
  withMethods('an object with a search method', 'search')('options.searcher', options.searcher);
  const log = safeLog(options.onLine);
  const server = new Server(options, log);
  try {
    for await (const text of linesOf(options.input)) {
      log(text, 'received');
      const line = parseLine(text);
      if (line.command === 'quit') return;
      await server.obey(line);
    }
  } finally {
    await server.stop();
  }
}

async function* linesOf(input: AsyncIterable<unknown>): AsyncGenerator<string> {
  const framing = new Framing('\n', MAX_LINE_LENGTH);
  const decoder = new TextDecoder();
  for await (const chunk of input) {
    const bytes = bytesIn(chunk);
    const text = bytes ? decoder.decode(bytes, { stream: true }) : chunk;
    if (typeof text !== 'string') throw mustBe('A chunk of options.input', 'text or bytes', chunk);
    for (const line of framing.push(text)) yield withoutReturn(line);
  }
}

interface Search {
  readonly done: Promise<void>;
  readonly stop: () => void;
  readonly ponderHit: () => void;
}

class Server {
  private variant: Variant = international;
  /** `undefined` after a `pos` that could not be read. */
  private start: Game | Position | undefined = new Game(international);
  private level = new Map<string, number>();
  private search: Search | undefined = undefined;
  /** Whether the next search must forget the earlier ones. */
  private isNewGame = false;

  constructor(
    private readonly options: HubServerOptions,
    private readonly log: LineLog,
  ) {}

  async obey({ command, fields }: HubLine): Promise<void> {
    if (command === 'ping') this.send('pong');
    if (command === 'ponder-hit') this.search?.ponderHit();
    if (command === 'hub') this.greet();
    if (command === 'init') this.send('ready');
    if (command === 'level') this.setLevel(fields);
    if (['stop', 'new-game', 'set-param', 'pos', 'go'].includes(command)) await this.stop();
    if (command === 'new-game') this.isNewGame = true;
    if (command === 'set-param' && fields.get('name') === 'variant') {
      this.setVariant(fields.get('value'));
    }
    if (command === 'pos') this.setPosition(fields);
    if (command === 'go') this.go(fields);
  }

  async stop(): Promise<void> {
    this.search?.stop();
    await this.search?.done;
    this.search = undefined;
  }

  private greet(): void {
    const { name = 'draughtskit', version } = this.options;
    const values = [...HUB_VARIANTS.keys()].join(' ');
    this.send('id', { name, version });
    this.send('param', { name: 'variant', value: 'normal', type: 'enum', values });
    this.send('wait');
  }

  private setVariant(name: string = ''): void {
    const variant = HUB_VARIANTS.get(name);
    if (variant) this.start = new Game((this.variant = variant));
    else this.send('error', { message: 'bad variant' });
  }

  private setPosition(fields: HubLine['fields']): void {
    const text = fields.get('pos');
    const position =
      text === undefined
        ? new Game(this.variant).position
        : parseSquares(this.variant, text, BLACK_MAN);
    const texts = wordsOf(fields.get('moves'));
    const moves = position ? parseHubMoves(position, texts) : [];
    this.start = undefined;
    if (!position || moves.length < texts.length) {
      this.send('error', {
        message: position ? `illegal move, number ${moves.length + 1} of the list` : 'bad position',
      });
      return;
    }
    const game = new Game(this.variant, { position, draws: 'claimed' });
    for (const move of moves) if (!game.outcome) game.play(move);
    // The client may play on where our rules see a draw.
    const isDrawn = game.outcome !== null || game.canClaimDraw;
    this.start = isDrawn ? moves.reduce((reached, move) => reached.after(move), position) : game;
  }

  private setLevel(fields: HubLine['fields']): void {
    for (const name of ['depth', 'nodes', 'move-time', 'time', 'moves', 'inc'].filter((each) =>
      fields.has(each),
    )) {
      const number = numberIn(fields, name);
      if (number === undefined) this.send('error', { message: `bad ${name}` });
      // `time` is negative when less than the increment is left.
      else this.level.set(name, name === 'time' ? number : Math.max(0, number));
    }
  }

  private go(fields: HubLine['fields']): void {
    const { start, level } = this;
    this.level = new Map();
    if (!start) {
      this.send('error', { message: 'no position' });
      this.send('done');
      return;
    }
    const isForced = fields.has('think') && start.legalMoves().length === 1;
    const limits = {
      ...limitsOf(level),
      ...(isForced && { depth: 1 }),
      onProgress: this.reporter(),
    };
    const [pondering, thinking] = [new AbortController(), new AbortController()];
    const done = this.answer(async () => {
      const think = (): Promise<SearchResult> => this.run(start, limits, thinking);
      if (!fields.has('ponder')) return think();
      const endless = { ...limits, milliseconds: Infinity, clock: undefined };
      const pondered = await this.run(start, endless, pondering);
      if (thinking.signal.aborted || !pondering.signal.aborted) return pondered;
      // The clock starts at the hit. The table soon brings a new search as deep, if there is time.
      const thought = await think();
      return thought.depth < pondered.depth ? pondered : thought;
    });
    const stop = (): void => {
      thinking.abort();
      pondering.abort();
    };
    this.search = { done, stop, ponderHit: pondering.abort.bind(pondering) };
  }

  private async run(
    start: Game | Position,
    limits: SearcherOptions,
    { signal }: AbortController,
  ): Promise<SearchResult> {
    const fresh = this.isNewGame;
    this.isNewGame = false;
    return this.options.searcher.search(start, { ...limits, signal, fresh });
  }

  /** Sends an `info` line for each result, with the time since this call. */
  private reporter(): (result: SearchResult) => void {
    const startTime = performance.now();
    return (result) => {
      const { depth, nodes, line } = result;
      const time = ((performance.now() - startTime) / 1000).toFixed(3);
      const pv = line.map(formatHubMove).join(' ');
      this.send('info', { depth, score: formatHubScore(result), nodes, time, pv });
    };
  }

  /** Sends the move and its reply, or none if the searcher fails in any way. */
  private async answer(search: () => Promise<SearchResult>): Promise<void> {
    let [move, ponder]: (string | undefined)[] = [];
    try {
      [move, ponder] = (await search()).line.map(formatHubMove);
    } catch (error) {
      const message = error instanceof DraughtsError ? error.code : 'the search failed';
      this.send('error', { message });
    }
    this.send('done', { move, ponder });
  }

  private send(command: string, fields?: Fields): void {
    const line = formatLine(command, fields);
    this.options.output.write(`${line}\n`);
    this.log(line, 'sent');
  }
}
