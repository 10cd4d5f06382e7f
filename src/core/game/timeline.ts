import type { Square } from '../board/board.js';
import type { CountedPosition } from '../notation/fen.js';
import type { EnteredMove } from '../notation/moves.js';
import type { Position } from '../position/position.js';

import { isCapture, type Move } from '../board/move.js';
import type { Outcome } from '../rules/outcome.js';
import type { DrawRule, Variant } from '../rules/variant.js';
import { findWin } from '../rules/wins.js';

/** A game at one ply. It never changes and links back, so undo and clone copy nothing. */
export interface Moment<V extends Variant = Variant> {
  readonly previous: Moment<V> | undefined;
  /** The move that led here. */
  readonly move: Move | undefined;
  /** Its route as entered. */
  readonly route: readonly Square[] | undefined;
  readonly position: Position<V>;
  readonly ply: number;
  /** An earlier moment, so placed that any other is reached in a logarithmic number of steps. */
  readonly shortcut: Moment<V> | undefined;
  /** One for each of the variant's draw rules. */
  readonly drawStates: readonly unknown[];
  readonly win: Outcome | null;
  /** The first draw rule that is met, whether or not it ends the game. */
  readonly draw: DrawRule | undefined;
}

/** A draw rule's count. */
export interface DrawCount {
  /** The rule's stable name, such as `no-progress` or `two-against-king`. */
  readonly id: string;
  /** The plies that the rule allows in all, if it says. */
  readonly plies?: number;
  /** The `reason` that the draw would have. */
  readonly reason: string;
  /** What is being counted, for players. */
  readonly description: string;
  /** The plies until the rule is met; 0 if it already is. */
  readonly pliesLeft: number;
}

/** Where a game starts. */
export interface Start<V extends Variant = Variant> extends CountedPosition<V> {
  /** Takes `quietPlies` for king moves even in an ending, as a save with no `countsEnding` means it. */
  readonly ignoresEndings?: boolean;
}

/** The limits on endings towards which the FEN's `H` field counts. */
export function countedEndings({ position, quietPlies, ignoresEndings }: Start): DrawRule[] {
  if (quietPlies === 0 || ignoresEndings) return [];
  return position.variant.draws.filter((rule) => rule.countsEnding?.(position));
}

export function firstMoment<V extends Variant>(start: Start<V>): Moment<V> {
  const { position, quietPlies } = start;
  const endings = countedEndings(start);
  const states = position.variant.draws.map((rule) => {
    const isCounted = rule.countsEnding ? endings.includes(rule) : endings.length === 0;
    return rule.start(position, isCounted ? quietPlies : 0);
  });
  return judged(undefined, undefined, position, states);
}

/** The move must be legal. */
export function nextMoment<V extends Variant>(
  previous: Moment<V>,
  entered: EnteredMove,
): Moment<V> {
  const { move } = entered;
  const before = previous.position;
  const step = {
    move,
    piece: before.pieceAt(move.from)!.kind,
    before,
    after: before.afterLegal(move),
  };
  const { draws } = before.variant;
  const states = new Array<unknown>(draws.length);
  for (let index = 0; index < draws.length; index++) {
    states[index] = draws[index]!.next(previous.drawStates[index], step);
  }
  return judged(previous, entered, step.after, states);
}

function judged<V extends Variant>(
  previous: Moment<V> | undefined,
  entered: EnteredMove | undefined,
  position: Position<V>,
  drawStates: unknown[],
): Moment<V> {
  const { draws } = position.variant;
  let draw: DrawRule | undefined;
  for (let index = 0; index < draws.length; index++) {
    const rule = draws[index]!;
    if ((!draw || urgencyOf(rule) > urgencyOf(draw)) && rule.isMet(drawStates[index], position)) {
      draw = rule;
    }
  }
  const win = draw?.overridesWins ? null : findWin(position);
  return {
    previous,
    move: entered?.move,
    route: entered?.route,
    position,
    ply: previous ? previous.ply + 1 : 0,
    shortcut: previous && shortcutAfter(previous),
    drawStates,
    win: win && Object.freeze({ winner: win.winner, reason: win.reason }),
    draw: win ? undefined : draw,
  };
}

/** A rule that needs no claim is not hidden by an earlier one that does. */
export function urgencyOf(rule: DrawRule): number {
  return rule.overridesWins ? 2 : rule.immediate ? 1 : 0;
}

/** Myers's scheme: two shortcuts of one length in a row are spanned by the next. */
function shortcutAfter<V extends Variant>(previous: Moment<V>): Moment<V> {
  const near = previous.shortcut;
  const far = near?.shortcut;
  return far && previous.ply - near.ply === near.ply - far.ply ? far : previous;
}

/** The moment at a ply, which must not be past `last`. */
export function momentAt<V extends Variant>(last: Moment<V>, ply: number): Moment<V> {
  let moment = last;
  while (moment.ply > ply) {
    moment = moment.shortcut!.ply >= ply ? moment.shortcut! : moment.previous!;
  }
  return moment;
}

/** Something for each move up to `last`, in the order played. */
export function mapMoves<V extends Variant, Item>(
  last: Moment<V>,
  itemOf: (moment: Moment<V>) => Item,
): Item[] {
  const items = new Array<Item>(last.ply);
  for (let moment = last; moment.previous; moment = moment.previous) {
    items[moment.ply - 1] = itemOf(moment);
  }
  return items;
}

export function drawCountsAt({ position, drawStates }: Moment): DrawCount[] {
  return position.variant.draws.flatMap((rule, index) => {
    const pliesLeft = rule.pliesLeft?.(drawStates[index]);
    if (pliesLeft === undefined) return [];
    const { reason, id = reason, description, plies } = rule;
    return { id, reason, description, ...(plies !== undefined && { plies }), pliesLeft };
  });
}

/** A FEN's `H` field for a moment: of the counts that reading it would set, the least advanced. */
export function countedPliesAt(start: Start, last: Moment): number {
  const { position, drawStates } = last;
  const { draws } = position.variant;
  const endings = draws.filter((rule) => rule.countsEnding?.(position));
  const counted = endings.length > 0 ? endings : draws.filter((rule) => !rule.countsEnding);
  const counts = counted.flatMap((rule) => {
    const pliesLeft = rule.pliesLeft?.(drawStates[draws.indexOf(rule)]);
    return rule.plies === undefined || pliesLeft === undefined ? [] : rule.plies - pliesLeft;
  });
  return counts.length > 0 ? Math.min(...counts) : quietKingMoves(start, last);
}

function quietKingMoves(start: Start, last: Moment): number {
  let moment = last;
  for (; moment.previous; moment = moment.previous) {
    const move = moment.move!;
    if (isCapture(move) || moment.previous.position.pieceAt(move.from)?.kind === 'man') {
      return last.ply - moment.ply;
    }
  }
  return start.quietPlies + last.ply;
}
