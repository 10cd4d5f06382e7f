import { DraughtsError } from '../errors.js';
import { has, lowestBit, toggle, withoutLowest } from './bits.js';
import { KeySet } from './key-set.js';
import { Route } from './route.js';
import { FIRST_WORD, isKing, type Side, sideToMove, type State, STRIDE } from './state.js';
import { type Gait, OFF_BOARD, type Tables } from './tables.js';

/** The most jumps that one search may try before it gives up as `too-complex`. */
const JUMP_BUDGET = 4_000_000;

/** Routes seldom meet again in fewer jumps than this, so shorter ones are not remembered. */
const REMEMBER_FROM = 4;

const NO_PREFIX: readonly number[] = [];

export interface RouteListener {
  /** Hears of each landing; `finished` says whether the move may end there. */
  landed(route: Route, finished: boolean): void;
}

export function tooComplex(limit: string): DraughtsError {
  return new DraughtsError(
    'too-complex',
    `The position is too complex: its captures take more than ${limit}`,
  );
}

/** Walks the capture routes of a piece, depth first. It knows every rule but precedence. */
export class RouteWalker {
  private readonly route: Route;
  private readonly occupied: Int32Array;
  /** The enemy pieces not yet jumped. */
  private readonly prey: Int32Array;
  private readonly jumpsMade: KeySet;
  private jumpsLeft = 0;
  private side: Side = 0;
  private prefix = NO_PREFIX;
  private distinctJumps = 0;

  constructor(
    private readonly tables: Tables,
    private readonly listener: RouteListener,
  ) {
    this.route = new Route(tables);
    this.occupied = new Int32Array(tables.wordCount);
    this.prey = new Int32Array(tables.wordCount);
    this.jumpsMade = new KeySet(tables.wordCount);
  }

  begin(state: State): void {
    const side = sideToMove(state);
    for (let word = FIRST_WORD, index = 0; word < state.length; word += STRIDE, index++) {
      this.occupied[index] = state[word]! | state[word + 1]!;
      this.prey[index] = state[word + (side ^ 1)]!;
    }
    this.side = side;
    this.route.state = state;
    this.route.count = 0;
    this.jumpsLeft = JUMP_BUDGET;
    this.jumpsMade.clear();
  }

  /**
   * Goes no further along routes that stray from `prefix`. Routes that differ within their first
   * `distinctJumps` jumps are all walked; past those, equivalent routes are walked only once.
   */
  restrict(prefix: readonly number[], distinctJumps: number): void {
    this.prefix = prefix;
    this.distinctJumps = distinctJumps;
  }

  walkFrom(from: number): void {
    const { tables, route, side } = this;
    route.start = from;
    toggle(this.occupied, from);
    this.tryJumps(from, (isKing(route.state, from) ? tables.kings : tables.men)[side]!, 0, false);
    toggle(this.occupied, from);
  }

  /** Makes each jump open to a piece on `at`, and returns whether there was one. */
  private tryJumps(at: number, gait: Gait, barred: number, crowned: boolean): boolean {
    const { occupied, prey } = this;
    const { neighbors } = this.tables;
    let jumped = false;
    for (let rest = gait.jumps & ~barred; rest !== 0; rest = withoutLowest(rest)) {
      const direction = lowestBit(rest);
      let victim = neighbors[8 * at + direction]!;
      if (gait.flies) {
        while (victim !== OFF_BOARD && !has(occupied, victim))
          victim = neighbors[8 * victim + direction]!;
      }
      if (victim === OFF_BOARD || !has(prey, victim)) continue;
      const behind = neighbors[8 * victim + direction]!;
      if (behind === OFF_BOARD || has(occupied, behind)) continue;
      if (!gait.takesKings && isKing(this.route.state, victim)) continue;
      jumped = true;
      const { count } = this.route;
      if (count >= this.prefix.length || at === this.prefix[count])
        this.jump(victim, direction, gait, crowned);
    }
    return jumped;
  }

  private jump(victim: number, direction: number, gait: Gait, crowned: boolean): void {
    if (--this.jumpsLeft < 0) throw tooComplex(`${JUMP_BUDGET} jumps to search`);
    const { route, tables } = this;
    route.hops[2 * route.count++] = victim;
    toggle(this.prey, victim);
    if (tables.removesAtOnce) toggle(this.occupied, victim);
    if (
      route.count < this.distinctJumps + REMEMBER_FROM ||
      this.isNewJump(victim, direction, crowned)
    ) {
      this.land(victim, direction, gait, crowned);
    }
    if (tables.removesAtOnce) toggle(this.occupied, victim);
    toggle(this.prey, victim);
    route.count--;
  }

  /** What can follow a jump depends on the victims so far, but not on their order. */
  private isNewJump(victim: number, direction: number, crowned: boolean): boolean {
    if (this.tables.orderMatters) return true;
    const branch = this.route.bitAfter(this.distinctJumps);
    const tag = branch | (victim << 8) | (direction << 16) | (Number(crowned) << 19);
    const { size } = this.jumpsMade;
    return this.jumpsMade.add(tag, this.prey) === size;
  }

  private land(victim: number, direction: number, gait: Gait, crowned: boolean): void {
    const { route, tables } = this;
    const slot = 2 * route.count - 1;
    const behind = tables.neighbors[8 * victim + direction]!;
    const reverse = tables.mayReverse ? 0 : 1 << (direction ^ 4);
    route.hops[slot] = behind;

    if (!gait.flies || tables.landsDirectlyBehind) {
      const onFarRow = gait.crowns[behind] === 1;
      const goesOn =
        onFarRow && tables.crownsAtOnce
          ? this.tryJumps(behind, tables.kings[this.side]!, reverse, true)
          : !(onFarRow && tables.crowningEndsMove) && this.tryJumps(behind, gait, reverse, crowned);
      route.promotes = crowned || onFarRow;
      this.listener.landed(route, !goesOn);
      return;
    }

    // A jump straight on is the same from every landing square, so it is made from the first only.
    const straightOn = route.count > this.distinctJumps ? 1 << direction : 0;
    let goesOn = false;
    for (let at = behind; at !== OFF_BOARD; at = this.nextEmpty(at, direction)) {
      route.hops[slot] = at;
      if (this.tryJumps(at, gait, at === behind ? reverse : reverse | straightOn, crowned))
        goesOn = true;
    }
    // The king must go on if any landing square lets it.
    const stopsBehind = !goesOn && tables.stopsBehindKing && isKing(route.state, victim);
    route.promotes = crowned;
    for (let at = behind; at !== OFF_BOARD; at = this.nextEmpty(at, direction)) {
      route.hops[slot] = at;
      this.listener.landed(route, !goesOn);
      if (stopsBehind) break;
    }
  }

  private nextEmpty(at: number, direction: number): number {
    const next = this.tables.neighbors[8 * at + direction]!;
    return next === OFF_BOARD || has(this.occupied, next) ? OFF_BOARD : next;
  }
}
