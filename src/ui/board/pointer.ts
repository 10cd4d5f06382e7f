import type { ShapeColor, Square } from '../../core/index.js';
import type { Grid } from './grid.js';
import { shapeColorOf } from './shapes.js';

/** What mouse, pen and touch can ask of a board. A square is `undefined` where none is played. */
export interface PointerActions {
  choose(square: Square | undefined): void;
  /** Says whether the piece could be picked up. */
  lift(square: Square): boolean;
  /** The piece is let go on another square, or off the board. */
  drop(square: Square | undefined): void;
  /** A right click or drag. Says whether the board has a use for it. */
  mayStroke(): boolean;
  stroke(from: Square, to: Square, color: ShapeColor, isFinished: boolean): void;
  /** A gesture has come to nothing. */
  abandon(): void;
}

/** A press that moves less than this is a tap. */
const DRAG_PIXELS = 5;
const CLICK_AFTER_RELEASE_MS = 500;
const RIGHT_BUTTON = 2;

interface Press {
  readonly start: PointerEvent;
  readonly square: Square | undefined;
  piece?: HTMLElement | undefined;
}

export function squareOfEvent({ target }: Event): Square | undefined {
  return (
    Number((target as Element).closest('[data-square]')?.getAttribute('data-square')) || undefined
  );
}

/** Turns the pointer events on a board into taps, drags and strokes. */
export class PointerInput {
  private press: Press | undefined = undefined;
  private releasedAt = -Infinity;

  constructor(
    private readonly surface: HTMLElement,
    private readonly grid: () => Grid,
    private readonly actions: PointerActions,
  ) {
    surface.addEventListener('pointerdown', this.onDown.bind(this));
    surface.addEventListener('pointermove', this.onMove.bind(this));
    surface.addEventListener('pointerup', this.onUp.bind(this));
    for (const type of ['pointercancel', 'pointerleave', 'lostpointercapture'] as const) {
      surface.addEventListener(type, this.onLost.bind(this));
    }
    surface.addEventListener('click', this.onClick.bind(this));
    surface.addEventListener('contextmenu', (event) => {
      if (this.press || this.follows(event) || actions.mayStroke()) event.preventDefault();
    });
  }

  /** Lets go of a piece in mid-drag, unless it is the one on this square. */
  keepOnly(square: Square | undefined): void {
    const piece = this.press?.piece;
    if (piece && piece !== (square && this.grid().pieceOn(square))) this.release();
  }

  /** Ends the gesture under way, with nothing done. */
  abandon(): void {
    if (!this.press) return;
    this.release();
    this.actions.abandon();
  }

  /** A touch may be the hand that holds the pen, so it interrupts nothing; and nothing interrupts a drag. */
  private onDown(event: PointerEvent): void {
    const { press } = this;
    const isOther = press && event.pointerType !== press.start.pointerType;
    if (!event.isPrimary || (isOther && (press.piece || event.pointerType === 'touch'))) return;
    this.abandon();
    const isStroke = event.button === RIGHT_BUTTON && this.actions.mayStroke();
    if (event.button === 0 || isStroke) this.press = { start: event, square: squareOfEvent(event) };
  }

  private onMove(event: PointerEvent): void {
    const { press, actions } = this;
    if (!press?.square || event.pointerId !== press.start.pointerId) return;
    const { start, square } = press;
    // Another button has joined in, or this one was let go outside the board.
    if (event.buttons !== start.buttons) {
      this.abandon();
    } else if (start.button === RIGHT_BUTTON) {
      this.capture(event);
      const to = this.squareUnder(event);
      if (to) actions.stroke(square, to, shapeColorOf(start), false);
    } else {
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (!press.piece && distance >= DRAG_PIXELS && actions.lift(square)) {
        this.capture(event);
        press.piece = this.grid().pieceOn(square);
      }
      if (press.piece) this.carry(press.piece, square, event);
    }
  }

  private onUp(event: PointerEvent): void {
    const { press, actions } = this;
    this.releasedAt = event.timeStamp;
    if (event.pointerId !== press?.start.pointerId) return;
    const { start, square, piece } = press;
    const reached = this.squareUnder(event);
    this.release();
    if (start.button === RIGHT_BUTTON) {
      if (square && reached) actions.stroke(square, reached, shapeColorOf(start), true);
      else actions.abandon();
    } else if (!piece) {
      if (squareOfEvent(event) === square) actions.choose(square);
    } else if (reached === square || (!reached && this.isOver(event))) {
      actions.abandon();
    } else {
      actions.drop(reached);
    }
  }

  /** The board will not hear this pointer let go. A square also loses a touch when the board captures it. */
  private onLost({ type, target, pointerId }: PointerEvent): void {
    const isOwn = type === 'pointercancel' || target === this.surface;
    if (isOwn && pointerId === this.press?.start.pointerId) this.abandon();
  }

  /** Assistive tools and scripts send a click with no pointer events before it. */
  private onClick(event: MouseEvent): void {
    if (!this.follows(event)) this.actions.choose(squareOfEvent(event));
    this.releasedAt = -Infinity;
  }

  private follows({ timeStamp }: Event): boolean {
    return timeStamp - this.releasedAt < CLICK_AFTER_RELEASE_MS;
  }

  private release(): void {
    this.press?.piece?.classList.remove('dragged');
    this.press?.piece?.style.removeProperty('translate');
    this.press = undefined;
  }

  private capture({ isTrusted, pointerId }: PointerEvent): void {
    // A script's pointer does not exist, and capturing it would throw.
    if (isTrusted) this.surface.setPointerCapture(pointerId);
  }

  private squareUnder(event: PointerEvent): Square | undefined {
    const { x, y } = this.grid().placeAt(event.clientX, event.clientY);
    return this.grid().layout.squareAt({ x: Math.round(x), y: Math.round(y) });
  }

  private isOver(event: PointerEvent): boolean {
    const { x, y } = this.grid().placeAt(event.clientX, event.clientY);
    const { width, height } = this.grid().layout.board;
    return Math.min(x, y) >= -0.5 && x < width - 0.5 && y < height - 0.5;
  }

  private carry(piece: HTMLElement, square: Square, { clientX, clientY }: PointerEvent): void {
    const [home, held] = [
      this.grid().layout.placeOf(square),
      this.grid().placeAt(clientX, clientY),
    ];
    for (const running of piece.getAnimations()) running.cancel();
    piece.classList.add('dragged');
    piece.style.translate = `${100 * (held.x - home.x)}% ${100 * (held.y - home.y)}%`;
  }
}
