import type { Socket } from 'node:net';
import { checkSameVariant, checkStart } from '../../common/arguments.js';
import {
  type Color,
  DraughtsError,
  Game,
  international,
  opponent,
  Position,
  type Variant,
} from '../../core/index.js';
import {
  checkBoolean,
  checkFunction,
  checkObject,
  checkOptions,
  checkPositive,
  mustBe,
  type OptionChecks,
  wholeNumber,
} from '../../plumbing/checks.js';
import { show } from '../../plumbing/text.js';
import { Framing } from '../framing.js';
import { DEFAULT_TIMEOUT, Inbox, timeoutError } from '../inbox.js';
import { type LineLog, safeLog } from '../log.js';
import { formatSquares, parseSquares } from '../squares.js';
import { RunningGame } from './game.js';
import {
  BLACK_MAN,
  formatMessage,
  MAX_MESSAGE_LENGTH,
  type Message,
  parseMessage,
  printable,
} from './messages.js';
import type {
  DxpConnection,
  DxpGame,
  DxpGameOptions,
  DxpOptions,
  DxpProposal,
  DxpRequest,
} from './types.js';

/** For a connection, or a request for a game. */
export const DEFAULT_WAIT = 60_000;
const VERSION = 1;
const DEFAULT_MINUTES = 5;
/** By the code of an answer to a request. */
const REFUSALS = [
  '',
  'it has another version of DXP',
  'it will not play this game',
  'it will play no games',
];
const ACCEPTED = 0;
const WRONG_VERSION = 1;
const NOT_THIS_GAME = 2;
/** Real programs overrun the protocol's limit in their chat. */
const MAX_READ_LENGTH = 4096;
const MAX_UNSENT_BYTES = 100_000;
const LINGER = 500;
/** Moby Dam runs the rest of such a chat as if its operator had typed it. */
const CONSOLE_COMMAND = /^console /i;

const GAME_OPTIONS: OptionChecks = { isLast: checkBoolean, onTakeBack: checkFunction };

type Of<Type> = Extract<Message, { type: Type }>;

export class Connection implements DxpConnection {
  private readonly name: string;
  private readonly variant: Variant;
  private readonly timeout: number;
  private readonly log: LineLog;
  /** `null` once no more will come. */
  private readonly requests = new Inbox<Of<'R'> | null>();
  private readonly games = new Inbox<RunningGame | DraughtsError>();
  /** Makes the game that we have asked for, at once, since a move may follow in the same packet. */
  private begin: ((name: string) => RunningGame) | undefined = undefined;
  private game: RunningGame | undefined = undefined;
  private isAsked = false;
  private failure: Error | undefined = undefined;

  constructor(
    private readonly socket: Socket,
    private readonly options: DxpOptions,
  ) {
    this.name = options.name ?? 'draughtskit';
    this.variant = options.variant ?? international;
    this.timeout = options.timeout ?? DEFAULT_TIMEOUT;
    this.log = safeLog(options.onLine);
    const framing = new Framing('\0', MAX_READ_LENGTH);
    socket.setNoDelay().setEncoding('latin1');
    socket.on('data', (text: string) => {
      try {
        for (const message of framing.push(text)) {
          this.log(message, 'received');
          if (!this.failure) this.receive(message);
        }
      } catch (error) {
        this.fail(error as Error);
      }
    });
    // A 'close' follows every error.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      if (!this.failure) this.requests.put(null);
      this.fail(new DraughtsError('engine-failed', 'The other side has dropped the connection'));
    });
  }

  async requestGame(options: DxpProposal = {}): Promise<DxpGame> {
    checkOptions('options', options, {
      ...GAME_OPTIONS,
      start: checkObject,
      color: ['white', 'black'],
      minutes: wholeNumber(1, 999),
      moves: wholeNumber(0, 999),
    });
    const {
      start = new Game(this.variant),
      color = 'white',
      minutes = DEFAULT_MINUTES,
      moves = 0,
    } = options;
    checkStart(start);
    checkSameVariant(this.variant, 'options.start', start.variant);
    const game =
      start instanceof Game ? start.clone() : new Game(this.variant, { position: start });
    const squares = formatSquares(game.position, BLACK_MAN);
    if (!parseSquares(this.variant, squares, BLACK_MAN)!.equals(game.position)) {
      throw new DraughtsError(
        'invalid-argument',
        'DXP cannot send a position in which a king has a run of moves',
      );
    }
    this.checkIdle();
    this.begin = (name) => this.startGame(game, color, name, minutes, options);
    const position = game.position.equals(Position.initial(international)) ? undefined : squares;
    this.send({
      type: 'R',
      version: VERSION,
      name: this.name,
      color: opponent(color),
      minutes,
      moves,
      position,
    });
    const answer = await this.games.take(performance.now() + this.timeout);
    if (answer instanceof RunningGame) return answer;
    throw answer ?? this.fail(timeoutError('answer to the request for a game', this.timeout));
  }

  async nextRequest(
    options: { readonly timeout?: number | undefined } = {},
  ): Promise<DxpRequest | undefined> {
    checkOptions('options', options, { timeout: checkPositive });
    const { timeout = DEFAULT_WAIT } = options;
    const request = await this.requests.take(performance.now() + timeout);
    if (request === undefined) throw timeoutError('request for a game', timeout);
    if (request === null) {
      this.requests.put(null);
      return undefined;
    }
    const { name, color, minutes, moves } = request;
    const position = this.positionOf(request)!;
    let isAnswered = false;
    const answer = (code: number): void => {
      if (isAnswered) throw new DraughtsError('invalid-argument', 'The request has been answered');
      isAnswered = true;
      this.isAsked = false;
      this.send({ type: 'A', name: this.name, code });
    };
    return {
      name,
      color,
      minutes,
      moves,
      position,
      accept: (terms = {}) => {
        checkOptions('options', terms, GAME_OPTIONS);
        answer(ACCEPTED);
        return this.startGame(new Game(this.variant, { position }), color, name, minutes, terms);
      },
      decline() {
        answer(NOT_THIS_GAME);
      },
    };
  }

  chat(text: string): void {
    printable(MAX_MESSAGE_LENGTH - 1)('The text', text);
    if (CONSOLE_COMMAND.test(text)) {
      throw mustBe('The text', 'a chat that Moby Dam would not run as a console command', text);
    }
    this.send({ type: 'C', text });
  }

  async close(): Promise<void> {
    const closed = this.socket.closed
      ? undefined
      : new Promise((resolve) => this.socket.once('close', resolve));
    this.requests.put(null);
    this.fail(new DraughtsError('engine-failed', 'The connection has been closed'));
    await closed;
  }

  private receive(text: string): void {
    const message = parseMessage(text);
    if (!message) {
      throw new DraughtsError(
        'engine-protocol',
        `The other side sent ${show(text)}, which is not DXP`,
      );
    }
    if (message.type === 'C') {
      this.options.onChat?.(message.text);
    } else if (message.type === 'R') {
      this.receiveRequest(message);
    } else if (message.type === 'A') {
      this.receiveAnswer(message);
    } else if (this.isPlaying()) {
      this.game!.receive(message);
    } else if (message.type === 'M' && !this.game) {
      throw new DraughtsError('engine-protocol', 'The other side moved before any game');
    }
    if (message.type === 'E' && message.isLast) this.requests.put(null);
  }

  private receiveRequest(request: Of<'R'>): void {
    const isBusy = this.isAsked || this.begin !== undefined || this.isPlaying();
    if (request.version !== VERSION || isBusy || !this.positionOf(request)) {
      this.send({
        type: 'A',
        name: this.name,
        code: request.version === VERSION ? NOT_THIS_GAME : WRONG_VERSION,
      });
      return;
    }
    this.isAsked = true;
    this.requests.put(request);
  }

  private receiveAnswer({ name, code }: Of<'A'>): void {
    const { begin } = this;
    if (!begin) return;
    this.begin = undefined;
    const refusal = `${show(name)} has refused: ${REFUSALS[code] ?? `code ${code}`}`;
    this.games.put(code === ACCEPTED ? begin(name) : new DraughtsError('engine-refused', refusal));
  }

  private positionOf({
    position = formatSquares(Position.initial(international), BLACK_MAN),
  }: Of<'R'>): Position | undefined {
    return parseSquares(this.variant, position, BLACK_MAN);
  }

  private startGame(
    game: Game,
    color: Color,
    name: string,
    minutes: number,
    { isLast = false, onTakeBack }: DxpGameOptions,
  ): RunningGame {
    this.game = new RunningGame(game, {
      color,
      isLast,
      onTakeBack,
      opponent: name,
      // Some programs round a short game down to no minutes.
      milliseconds: 60_000 * (minutes || 1),
      timeout: this.timeout,
      send: this.send.bind(this),
      fail: this.fail.bind(this),
    });
    return this.game;
  }

  private isPlaying(): boolean {
    return this.game?.isFinished === false;
  }

  private checkIdle(): void {
    if (!this.begin && !this.isAsked && (this.failure || !this.isPlaying())) return;
    throw new DraughtsError('invalid-argument', 'A connection holds one game at a time');
  }

  private send(message: Message): void {
    if (this.socket.writableLength > MAX_UNSENT_BYTES) {
      this.fail(new DraughtsError('engine-protocol', 'The other side has stopped reading'));
    }
    if (this.failure) throw this.failure;
    const text = formatMessage(message);
    this.socket.write(`${text}\0`, 'latin1');
    this.log(text, 'sent');
  }

  /** Ends the connection, and fails all that waits on it with the first error. */
  private fail(error: Error): Error {
    if (this.failure) return this.failure;
    this.failure = error;
    for (const waiting of [this.requests, this.games, this.game]) waiting?.fail(error);
    this.socket.destroySoon();
    setTimeout(() => this.socket.destroy(), LINGER).unref();
    return error;
  }
}
