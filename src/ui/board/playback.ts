import { type Move, type Position, sameMove, type Square } from '../../core/index.js';
import { animateSteps, slide } from './animation.js';
import { mayLeadTo, type ShownStep, stepsBetween } from './steps.js';
import type { EnteredMove } from './types.js';
import type { BoardRenderer } from './view.js';

/** How long an entered move waits for the app's answer before its piece is seen to go back. */
const PATIENCE_MS = 250;

interface Report extends EnteredMove {
  /** The hops that the player has made by hand, which need no showing if the answer comes in time. */
  readonly seenHops: number;
  readonly at: number;
}

/** Works out which moves lead from one position to the next, and shows them being made. */
export class Playback {
  /** The move that led to the position, if it was seen to be made. */
  last: ShownStep | undefined = undefined;
  private steps: readonly ShownStep[] = [];
  private seenHops = 0;
  private report: Report | undefined = undefined;

  constructor(private readonly view: BoardRenderer) {}

  forget(): void {
    this.steps = [];
    this.last = this.report = undefined;
  }

  follow(from: Position, to: Position): void {
    const { report } = this;
    this.forget();
    this.steps = stepsBetween(from, to, report);
    const last = this.steps.at(-1);
    this.last = last?.isBack ? undefined : last;
    const isAnswer = report && report.move === this.steps[0]?.move;
    this.seenHops = isAnswer && performance.now() - report.at < PATIENCE_MS ? report.seenHops : 0;
  }

  /** Animates what was last followed, once the new position is drawn. */
  play(): readonly ShownStep[] {
    animateSteps(this.view.grid, this.view.ghosts, this.steps, this.seenHops);
    return this.steps;
  }

  /** `tell` reports a move whose piece `standsOn` a square. If no position follows at once, the piece lingers there. */
  awaitAnswer(entered: EnteredMove, standsOn: Square, seenHops: number, tell: () => void): void {
    const report = (this.report = { ...entered, seenHops, at: performance.now() });
    const { from } = entered.move;
    tell();
    if (this.report === report && standsOn !== from) {
      slide(this.view.grid, [standsOn, from], PATIENCE_MS);
    }
  }

  /** Forgets the move that was seen, if the app has just named another. */
  deferTo(lastMove: Move | null | undefined): void {
    if (lastMove && this.last && !sameMove(lastMove, this.last.move)) this.last = undefined;
  }

  /** An app may set `lastMove` once and leave it, so a move seen since then comes first. */
  routeToMark(position: Position, lastMove: Move | null | undefined): readonly Square[] {
    if (lastMove === null) return [];
    return this.last?.route ?? (lastMove && mayLeadTo(lastMove, position) ? lastMove.path : []);
  }
}
