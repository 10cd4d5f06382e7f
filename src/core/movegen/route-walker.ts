import { DraughtsError } from '../errors.js';
import type { Gait } from './gait.js';
import { isEmpty, type Ray } from './geometry.js';
import { KeySet } from './key-set.js';
import { captureCode } from './move-list.js';
import { Route } from './route.js';
import { copyState, type State } from './state.js';
import { gaitOf, type Tables } from './tables.js';

/** The most jumps that one search may try, or list, before it gives up as `too-complex`. */
export const JUMP_BUDGET = 2_000_000;

/** Routes seldom meet again in fewer jumps than this, so shorter ones are not remembered. */
const REMEMBER_FROM = 4;

/** Hears of each landing: whether the move may end there, and whether the piece is then crowned. */
type LandingListener = (route: Route, finished: boolean, promotes: boolean) => void;

export function tooComplex(): DraughtsError {
  return new DraughtsError(
    'too-complex',
    `The position is too complex: its captures take more than ${JUMP_BUDGET} jumps`,
  );
}

/**
 * A route that walks through all the captures, depth first. It knows every rule but precedence.
 *
 * It works in the tables' workspace, where the piece is lifted off the board. A victim leaves
 * `enemy`; if it still blocks, it joins `own`.
 */
export class RouteWalker extends Route {
  private readonly jumpsMade = new KeySet(this.tables.wordCount);
  private readonly prey = new Int32Array(this.tables.wordCount);
  private jumpsLeft = 0;

  /**
   * It goes no further along routes that stray from `prefix`. Routes that differ within their
   * first `distinctJumps` jumps are all walked; past those, equivalent ones are walked only once.
   */
  constructor(
    tables: Tables,
    private readonly landed: LandingListener,
    private readonly prefix: readonly number[] = [],
    private readonly distinctJumps: number = 0,
  ) {
    super(tables);
  }

  begin(state: State): void {
    copyState(state, this.tables.workspace);
    this.count = 0;
    this.jumpsLeft = JUMP_BUDGET;
    this.jumpsMade.clear();
  }

  walkFrom(from: number): void {
    const word = this.tables.workspace.words[from >> 5]!;
    this.hops[0] = from;
    word.own ^= 1 << from;
    this.tryJumps(from, gaitOf(this.tables, (word.kings & (1 << from)) !== 0), 0, false);
    word.own ^= 1 << from;
  }

  /** Makes each jump open to a piece on `at`, and returns whether there was one. */
  private tryJumps(at: number, gait: Gait, barred: number, crowned: boolean): boolean {
    const { flies } = gait;
    let jumped = false;
    for (let fan = gait.jumps.fans[at]; fan !== undefined; fan = fan.rest) {
      let victim = fan.ray;
      if (flies) while (isEmpty(victim) && victim.beyond !== undefined) victim = victim.beyond;
      const { word, mask } = victim;
      if (
        (word.enemy & mask) !== 0 &&
        emptyAfter(victim) !== undefined &&
        (barred & (1 << victim.direction)) === 0 &&
        (gait.takesKings || (word.kings & mask) === 0)
      ) {
        jumped = true;
        if (this.count >= this.prefix.length || at === this.prefix[this.count]) {
          this.jump(victim, gait, crowned);
        }
      }
    }
    return jumped;
  }

  private jump(victim: Ray, gait: Gait, crowned: boolean): void {
    if (--this.jumpsLeft < 0) throw tooComplex();
    const { word, mask } = victim;
    const blocker = this.tables.removesAtOnce ? 0 : mask;
    this.hops[2 * this.count++ + 1] = victim.bit;
    word.enemy ^= mask;
    word.own ^= blocker;
    if (this.count < this.distinctJumps + REMEMBER_FROM || this.isNewJump(victim, crowned)) {
      if (gait.flies && !this.tables.landsDirectlyBehind) this.landAnywhere(victim, gait, crowned);
      else this.land(victim.beyond!, gait, crowned);
    }
    word.enemy ^= mask;
    word.own ^= blocker;
    this.count--;
  }

  /** What can follow a jump depends on the victims so far, but not on their order. */
  private isNewJump(victim: Ray, crowned: boolean): boolean {
    if (this.tables.orderMatters) return true;
    const { prey, jumpsMade } = this;
    for (let index = 0; index < prey.length; index++) {
      prey[index] = this.tables.workspace.words[index]!.enemy;
    }
    const tag = captureCode(
      this.hops[2 * this.distinctJumps]!,
      victim.bit,
      Number(crowned),
      victim.direction,
    );
    const { size } = jumpsMade;
    return jumpsMade.add(tag, prey) === size;
  }

  private land({ bit, direction }: Ray, gait: Gait, crowned: boolean): void {
    const { tables } = this;
    const barred = tables.turnsBack ? 0 : 1 << (direction ^ 4);
    const onFarRow = gait.crowns[bit] === 1;
    const crownsNow = onFarRow && tables.crownsAtOnce;
    this.hops[2 * this.count] = bit;
    const goesOn =
      !(onFarRow && tables.crowningEndsMove) &&
      this.tryJumps(bit, crownsNow ? gaitOf(tables, true) : gait, barred, crowned || crownsNow);
    this.landed(this, !goesOn, crowned || onFarRow);
  }

  private landAnywhere({ word, mask, direction, beyond }: Ray, gait: Gait, crowned: boolean): void {
    const { tables } = this;
    let barred = tables.turnsBack ? 0 : 1 << (direction ^ 4);
    let goesOn = false;
    for (let at = beyond; at !== undefined; at = emptyAfter(at)) {
      this.hops[2 * this.count] = at.bit;
      if (this.tryJumps(at.bit, gait, barred, crowned)) goesOn = true;
      // A jump straight on is the same from every landing square, so it is made from the first only.
      if (this.count > this.distinctJumps) barred |= 1 << direction;
    }
    // The king must go on if any landing square lets it.
    for (let at = beyond; at !== undefined; at = emptyAfter(at)) {
      this.hops[2 * this.count] = at.bit;
      this.landed(this, !goesOn, crowned);
      if (!goesOn && tables.stopsBehindKing && (word.kings & mask) !== 0) return;
    }
  }
}

function emptyAfter({ beyond }: Ray): Ray | undefined {
  return beyond !== undefined && isEmpty(beyond) ? beyond : undefined;
}
