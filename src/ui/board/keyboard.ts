import type { Square } from '../../core/index.js';
import { isShortcut } from '../dom.js';
import type { Grid } from './grid.js';
import { squareOfEvent } from './pointer.js';

export interface KeyActions {
  choose(square: Square): void;
  /** Each says whether there was anything to do. */
  erase(square: Square): boolean;
  cancel(): boolean;
}

const TYPING_PAUSE_MS = 1500;

/** Moves the focus over the squares, of which one at a time is the board's tab stop. */
export class KeyboardInput {
  private cursor: Square | undefined = undefined;
  /** Whether a square has been chosen, or Escape pressed, since the focus came. */
  private knowsKeys = false;
  private typed = { text: '', at: 0 };

  constructor(
    private readonly surface: HTMLElement,
    private readonly grid: () => Grid,
    private readonly actions: KeyActions,
    /** Hears on which square the keyboard's user stands, if on any, and whether they may need help. */
    onVisit: (square: Square | undefined, needsHelp: boolean) => void,
  ) {
    // `focus()` on the element goes to the first thing in it that takes the focus: this, which passes it on.
    surface.tabIndex = -1;
    surface.addEventListener('focusin', (event) => {
      const cell = this.placeCursor(squareOfEvent(event));
      if (event.target === surface) cell.focus({ preventScroll: true });
      else if (cell.matches(':focus-visible')) onVisit(this.cursor, !this.knowsKeys);
    });
    surface.addEventListener('focusout', ({ relatedTarget }) => {
      this.knowsKeys &&= surface.contains(relatedTarget as Node | null);
      onVisit(undefined, false);
    });
    surface.addEventListener('keydown', (event) => {
      if (isShortcut(event)) return;
      if (['Enter', ' ', 'Escape'].includes(event.key)) {
        this.knowsKeys = true;
        onVisit(undefined, false);
      }
      if (this.onKey(event, this.cursor!)) event.preventDefault();
    });
  }

  /** Makes a square that was just used the tab stop, with the focus if another square has that. */
  follow(square: Square | undefined): void {
    const cell = this.placeCursor(square);
    if (this.surface.matches(':focus-within')) cell.focus({ preventScroll: true });
  }

  /** Makes a square the tab stop; by default the one that was, or else the one at the bottom left. */
  placeCursor(square: Square | undefined = this.cursor): HTMLElement {
    const grid = this.grid();
    const { board } = grid.layout;
    const old = this.cursor && grid.cellOf(this.cursor);
    if (old) old.tabIndex = -1;
    this.cursor = board.parse(square ?? 0) ?? grid.layout.rows().at(-1)![0]!;
    const cell = grid.cellOf(this.cursor)!;
    cell.tabIndex = 0;
    return cell;
  }

  private onKey({ key, timeStamp, repeat }: KeyboardEvent, cursor: Square): boolean {
    const { text, at } = this.typed;
    this.typed = { text: '', at: timeStamp };
    if (key === 'Escape') return this.actions.cancel();
    if (key === 'Delete' || key === 'Backspace') return this.actions.erase(cursor);
    if (key === 'Enter' || key === ' ') {
      if (!repeat) this.actions.choose(cursor);
      return true;
    }
    const square = /^[a-p\d]$/i.test(key)
      ? this.type(timeStamp - at < TYPING_PAUSE_MS ? text : '', key.toLowerCase(), cursor)
      : this.neighbour(key, cursor);
    if (square) this.placeCursor(square).focus();
    return square !== undefined;
  }

  /** Names are taken in either notation. A key that continues none starts another. */
  private type(before: string, key: string, cursor: Square): Square {
    const { parse } = this.grid().layout.board;
    this.typed.text = parse(before + key) ? before + key : key;
    return parse(this.typed.text) ?? cursor;
  }

  /** Up and down keep the place in the row, and so zigzag where only dark squares are played. */
  private neighbour(key: string, cursor: Square): Square | undefined {
    const rows = this.grid().layout.rows();
    const y = rows.findIndex((row) => row.includes(cursor));
    const index = rows[y]!.indexOf(cursor);
    const steps: Partial<Record<string, [down: number, index: number]>> = {
      ArrowLeft: [0, Math.max(0, index - 1)],
      ArrowRight: [0, index + 1],
      ArrowUp: [-1, index],
      ArrowDown: [1, index],
      Home: [0, 0],
      End: [0, Infinity],
    };
    const step = steps[key];
    if (!step) return undefined;
    const row = rows[y + step[0]] ?? [];
    return row[step[1]] ?? row.at(-1) ?? cursor;
  }
}
