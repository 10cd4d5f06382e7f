import {
  type Color,
  DraughtsError,
  type Game,
  type Move,
  type MoveInput,
  opponent,
  type Outcome,
} from '../../core/index.js';
import { checkFunction, checkInteger, mustBe } from '../../plumbing/checks.js';
import { show } from '../../plumbing/text.js';
import { Inbox, timeoutError } from '../inbox.js';
import { moveWith, squaresOf } from '../squares.js';
import { CLAIMS, MAX_CAPTURES, MAX_MOVE_NUMBER, type Message } from './messages.js';
import type { DxpEvent, DxpGame } from './types.js';

/** What a game needs of its connection. */
export interface Terms {
  readonly color: Color;
  readonly opponent: string;
  readonly milliseconds: number;
  readonly timeout: number;
  readonly isLast: boolean;
  readonly onTakeBack: ((game: Game, ply: number) => boolean) | undefined;
  readonly send: (message: Message) => void;
  /** Breaks off the connection. */
  readonly fail: (error: Error) => void;
}

const ACCEPTED = 0;
const DECLINED = 2;
const MAX_UNREAD = 10_000;

export class RunningGame implements DxpGame {
  readonly color: Color;
  readonly opponent: string;
  private readonly firstPly: number;
  private readonly blackBegan: boolean;
  private readonly events = new Inbox<DxpEvent>();
  private readonly answers = new Inbox<boolean>();
  private failure: Error | undefined = undefined;
  private hasSentEnd = false;
  private ending: DxpEvent | undefined = undefined;
  /** The ply that we have asked to go back to. */
  private askedPly: number | undefined = undefined;
  private turnStart = performance.now();
  private theirTime: number;

  constructor(
    private readonly current: Game,
    private readonly terms: Terms,
  ) {
    this.color = terms.color;
    this.opponent = terms.opponent;
    this.firstPly = current.ply;
    this.blackBegan = current.turn === 'black';
    this.theirTime = terms.milliseconds;
    this.endIfOver();
  }

  get game(): Game {
    return this.current.clone();
  }

  get isFinished(): boolean {
    return this.ending !== undefined;
  }

  play(input: MoveInput): Move {
    this.checkNotAsking();
    if (this.failure) throw this.failure;
    // Tried on a copy, so that a move that cannot be sent changes nothing.
    const move = this.game.play(input, { player: this.color });
    if (move.captures.length > MAX_CAPTURES) {
      throw new DraughtsError(
        'invalid-argument',
        `The move takes ${move.captures.length} pieces, and DXP cannot send over ${MAX_CAPTURES}`,
      );
    }
    this.current.play(input);
    this.terms.send({
      type: 'M',
      seconds: Math.round(this.passTurn() / 1000),
      squares: squaresOf(move),
    });
    return move;
  }

  async next(): Promise<DxpEvent> {
    const { timeout } = this.terms;
    for (;;) {
      if (this.ending && this.events.size === 0) return this.ending;
      const { turnStart, hasSentEnd, current } = this;
      const isOurTurn = current.turn === this.color && !hasSentEnd;
      const mayThink = !hasSentEnd && current.position.canMove(current.turn);
      const allowed = timeout + (mayThink ? Math.max(0, this.theirTime) : 0);
      const event = await this.events.take(
        isOurTurn || this.events.size > 0 ? performance.now() + timeout : turnStart + allowed,
      );
      if (event) return event;
      if (!isOurTurn && turnStart === this.turnStart) throw this.giveUpAfter(allowed);
    }
  }

  end(outcome: Outcome): void {
    this.current.end(outcome);
    this.endIfOver();
  }

  async takeBack(ply: number): Promise<boolean> {
    this.checkNotAsking();
    checkInteger('ply', ply, [this.firstPly, this.current.ply]);
    if (this.hasSentEnd) throw new DraughtsError('game-over', 'The game is over');
    const plies = ply - this.firstPly + Number(this.blackBegan);
    const moveNumber = 1 + Math.floor(plies / 2);
    if (moveNumber > MAX_MOVE_NUMBER) {
      throw mustBe('ply', `within the ${MAX_MOVE_NUMBER} moves that DXP can number`, ply);
    }
    // An engine reads nothing while it thinks.
    const allowed =
      this.terms.timeout + (this.current.turn === this.color ? 0 : Math.max(0, this.theirTime));
    this.askedPly = ply;
    this.terms.send({ type: 'B', moveNumber, color: plies % 2 === 0 ? 'white' : 'black' });
    const answer = await this.answers.take(performance.now() + allowed);
    if (answer !== undefined) return answer;
    throw this.giveUpAfter(allowed);
  }

  async playOut(player: (game: Game) => MoveInput | Promise<MoveInput>): Promise<Game> {
    checkFunction('player', player);
    while (!this.ending) {
      const { position, outcome } = this.current;
      if (outcome || position.turn !== this.color) {
        await this.next();
        continue;
      }
      const move = await player(this.game);
      // The other side may have ended the game, or taken a move back, in the meantime.
      if (position === this.current.position && !this.current.outcome) this.play(move);
    }
    return this.game;
  }

  /** Throws if the message breaks the protocol. */
  receive(message: Message): void {
    if (this.events.size > MAX_UNREAD) throw this.fault('sent more than is being read');
    if (message.type === 'M') this.receiveMove(message.squares);
    if (message.type === 'E') this.receiveEnd(CLAIMS[message.claim], message.isLast);
    if (message.type === 'K') this.receiveAnswer(message.code === ACCEPTED);
    if (message.type === 'B') {
      const plies = 2 * (message.moveNumber - 1) + Number(message.color === 'black');
      this.receiveTakeBack(this.firstPly + plies - Number(this.blackBegan));
    }
  }

  fail(error: Error): void {
    this.failure = error;
    this.events.fail(error);
    this.answers.fail(error);
  }

  private receiveMove(squares: number[]): void {
    const { current } = this;
    if (this.hasSentEnd) return;
    if (current.turn === this.color) throw this.fault('moved out of turn');
    const move = moveWith(current.position, squares);
    if (!move) {
      throw this.fault(
        `played ${squares.join(squares.length > 2 ? 'x' : '-')}, which is not legal in ${current.toFen()}`,
      );
    }
    this.theirTime -= this.passTurn();
    // It may not know a draw rule. The turn is now ours, and so we can tell it.
    if (current.outcome) {
      this.sendEnd(current.outcome);
      return;
    }
    this.events.put({ type: 'move', move: current.play(move) });
    this.endIfOver();
  }

  private receiveEnd(claim: (typeof CLAIMS)[number], isLast: boolean): void {
    const { current, hasSentEnd } = this;
    if (!hasSentEnd) this.sendEnd(undefined, isLast);
    if (!current.outcome) {
      if (claim === 'loss') current.resign(opponent(this.color));
      else if (claim === 'draw' && current.canClaimDraw) current.claimDraw();
      else current.abort();
    }
    this.events.put((this.ending = { type: 'end', claim: hasSentEnd ? undefined : claim }));
    this.receiveAnswer(false);
  }

  private receiveTakeBack(ply: number): void {
    const { current, terms } = this;
    const isPossible =
      ply >= this.firstPly && ply <= current.ply && !this.hasSentEnd && this.askedPly === undefined;
    const agrees = isPossible && terms.onTakeBack?.(this.game, ply) === true;
    terms.send({ type: 'K', code: agrees ? ACCEPTED : DECLINED });
    if (!agrees) return;
    this.goBack(ply);
    this.events.put({ type: 'take-back' });
  }

  private receiveAnswer(agrees: boolean): void {
    if (this.askedPly === undefined) return;
    if (agrees) this.goBack(this.askedPly);
    this.askedPly = undefined;
    this.answers.put(agrees);
    this.endIfOver();
  }

  private goBack(ply: number): void {
    while (this.current.ply > ply) this.current.undo();
    this.passTurn();
  }

  /** Only the side to move may open the ending. */
  private endIfOver(): void {
    const { outcome, turn } = this.current;
    if (outcome && turn === this.color && !this.hasSentEnd && this.askedPly === undefined) {
      this.sendEnd(outcome);
    }
  }

  /** An answer echoes the other side's stop code, unless we mean to stop ourselves. */
  private sendEnd(outcome: Outcome | undefined, isTheirLast: boolean = false): void {
    const result = outcome?.winner ? (outcome.winner === this.color ? 'win' : 'loss') : 'draw';
    const claim = outcome && outcome.reason !== 'aborted' ? CLAIMS.indexOf(result) : 0;
    this.hasSentEnd = true;
    this.passTurn();
    this.terms.send({ type: 'E', claim, isLast: isTheirLast || this.terms.isLast });
  }

  /** Returns the milliseconds that the turn took. */
  private passTurn(): number {
    const { turnStart } = this;
    return (this.turnStart = performance.now()) - turnStart;
  }

  private checkNotAsking(): void {
    if (this.askedPly === undefined) return;
    throw new DraughtsError('invalid-argument', 'Wait for the answer to the take-back first');
  }

  private giveUpAfter(milliseconds: number): DraughtsError {
    const error = timeoutError(`answer from ${show(this.opponent)}`, milliseconds);
    this.terms.fail(error);
    return error;
  }

  private fault(deed: string): DraughtsError {
    return new DraughtsError('engine-protocol', `${show(this.opponent)} ${deed}`);
  }
}
