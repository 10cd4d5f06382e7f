import { DraughtsError } from '../errors.js';
import { lowestBit, withoutLowest } from './bits.js';
import type { Gait } from './gait.js';
import { isEmpty, type Ray } from './geometry.js';
import { KeySet } from './key-set.js';
import { Route } from './route.js';
import { copyState, type State } from './state.js';
import type { Tables } from './tables.js';

/** The most jumps that one search may try before it gives up as `too-complex`. */
const JUMP_BUDGET = 2_000_000;

/** Routes seldom meet again in fewer jumps than this, so shorter ones are not remembered. */
const REMEMBER_FROM = 4;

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

/**
 * Walks capture routes, depth first. It knows every rule but precedence.
 *
 * It works in the tables' workspace, where the piece is lifted off the board. A victim leaves
 * `enemy`; if it still blocks, it joins `own`.
 */
export class RouteWalker {
  private readonly route: Route;
  private readonly jumpsMade: KeySet;
  private readonly prey: Int32Array;
  private jumpsLeft = 0;
  private prefix: readonly number[] = [];
  private distinctJumps = 0;

  constructor(
    private readonly tables: Tables,
    private readonly listener: RouteListener,
  ) {
    this.route = new Route(tables);
    this.jumpsMade = new KeySet(tables.wordCount);
    this.prey = new Int32Array(tables.wordCount);
  }

  /** Walks the routes of the kings, and of the men that stand on a take-off square. */
  walkJumpers(state: State): void {
    this.begin(state);
    for (let index = 0; index < state.words.length; index++) {
      const { own, kings, takeOffs } = state.words[index]!;
      for (let rest = own & (kings | takeOffs); rest !== 0; rest = withoutLowest(rest)) {
        this.walkFrom(32 * index + lowestBit(rest));
      }
    }
  }

  /**
   * Goes no further along routes that stray from `prefix`. Routes that differ within their first
   * `distinctJumps` jumps are all walked; past those, equivalent routes are walked only once.
   */
  walkPrefix(state: State, prefix: readonly number[], distinctJumps: number): void {
    this.prefix = prefix;
    this.distinctJumps = distinctJumps;
    this.begin(state);
    this.walkFrom(prefix[0]!);
  }

  private begin(state: State): void {
    copyState(state, this.tables.workspace);
    this.route.count = 0;
    this.jumpsLeft = JUMP_BUDGET;
    this.jumpsMade.clear();
  }

  private walkFrom(from: number): void {
    const { workspace, men, kings } = this.tables;
    const word = workspace.words[from >> 5]!;
    this.route.start = from;
    word.own ^= 1 << from;
    this.tryJumps(
      from,
      ((word.kings & (1 << from)) === 0 ? men : kings)[workspace.side]!,
      0,
      false,
    );
    word.own ^= 1 << from;
  }

  /** Makes each jump open to a piece on `at`, and returns whether there was one. */
  private tryJumps(at: number, gait: Gait, barred: number, crowned: boolean): boolean {
    const rays = gait.jumpRays[at]!;
    const { flies } = gait;
    let jumped = false;
    for (let index = 0; index < rays.length; index++) {
      let victim = rays[index]!;
      if (flies) while (isEmpty(victim) && victim.next !== undefined) victim = victim.next;
      const { word, mask, next: behind } = victim;
      if ((word.enemy & mask) === 0 || behind === undefined || !isEmpty(behind)) continue;
      if (
        (barred & (1 << victim.direction)) !== 0 ||
        (!gait.takesKings && (word.kings & mask) !== 0)
      ) {
        continue;
      }
      jumped = true;
      const { count } = this.route;
      if (count >= this.prefix.length || at === this.prefix[count]) {
        this.jump(victim, behind, gait, crowned);
      }
    }
    return jumped;
  }

  private jump(victim: Ray, behind: Ray, gait: Gait, crowned: boolean): void {
    if (--this.jumpsLeft < 0) throw tooComplex(`${JUMP_BUDGET} jumps to search`);
    const { route, tables } = this;
    const { word, mask } = victim;
    const blocker = tables.removesAtOnce ? 0 : mask;
    route.hops[2 * route.count++] = victim.bit;
    word.enemy ^= mask;
    word.own ^= blocker;
    if (route.count < this.distinctJumps + REMEMBER_FROM || this.isNewJump(victim, crowned)) {
      if (gait.flies && !tables.landsDirectlyBehind) {
        this.landAnywhere(behind, gait, crowned, (word.kings & mask) !== 0);
      } else {
        this.land(behind, gait, crowned);
      }
    }
    word.own ^= blocker;
    word.enemy ^= mask;
    route.count--;
  }

  /** What can follow a jump depends on the victims so far, but not on their order. */
  private isNewJump(victim: Ray, crowned: boolean): boolean {
    if (this.tables.orderMatters) return true;
    const { route, prey, jumpsMade } = this;
    for (let index = 0; index < prey.length; index++) {
      prey[index] = this.tables.workspace.words[index]!.enemy;
    }
    const tag =
      route.bitAfter(this.distinctJumps) |
      (victim.bit << 8) |
      (victim.direction << 16) |
      (crowned ? 1 << 19 : 0);
    const { size } = jumpsMade;
    return jumpsMade.add(tag, prey) === size;
  }

  private land({ bit, direction }: Ray, gait: Gait, crowned: boolean): void {
    const { route, tables } = this;
    const reverse = tables.mayReverse ? 0 : 1 << (direction ^ 4);
    const onFarRow = gait.crowns[bit] === 1;
    const crownsNow = onFarRow && tables.crownsAtOnce;
    route.hops[2 * route.count - 1] = bit;
    const goesOn =
      !(onFarRow && tables.crowningEndsMove) &&
      this.tryJumps(
        bit,
        crownsNow ? tables.kings[tables.workspace.side]! : gait,
        reverse,
        crowned || crownsNow,
      );
    route.promotes = crowned || onFarRow;
    this.listener.landed(route, !goesOn);
  }

  private landAnywhere(behind: Ray, gait: Gait, crowned: boolean, tookKing: boolean): void {
    const { route, tables } = this;
    const slot = 2 * route.count - 1;
    let barred = tables.mayReverse ? 0 : 1 << (behind.direction ^ 4);
    let goesOn = false;
    for (let at: Ray | undefined = behind; at !== undefined; at = emptyAfter(at)) {
      route.hops[slot] = at.bit;
      if (this.tryJumps(at.bit, gait, barred, crowned)) goesOn = true;
      // A jump straight on is the same from every landing square, so it is made from the first only.
      if (route.count > this.distinctJumps) barred |= 1 << behind.direction;
    }
    // The king must go on if any landing square lets it.
    route.promotes = crowned;
    for (let at: Ray | undefined = behind; at !== undefined; at = emptyAfter(at)) {
      route.hops[slot] = at.bit;
      this.listener.landed(route, !goesOn);
      if (!goesOn && tookKing && tables.stopsBehindKing) return;
    }
  }
}

function emptyAfter({ next }: Ray): Ray | undefined {
  return next !== undefined && isEmpty(next) ? next : undefined;
}
