import { captureCode, jumpCode } from '../move-list.js';
import type { Tables } from '../tables.js';
import { isEmpty, type PieceRays, type Ray, type Workspace } from '../workspace.js';
import { drawLot, JUMP_LOT } from './budget.js';
import { KeySet } from './key-set.js';
import { Route } from './route.js';

/** Routes seldom meet again in fewer jumps than this, so shorter ones are not remembered. */
const REMEMBER_FROM = 4;

export interface RouteListener {
  /** Called with each landing, and whether the move may end there. */
  landed(route: Route, isFinished: boolean): void;
}

/**
 * Tries every capture of a piece, depth first, under every rule but precedence. It moves pieces
 * about in the workspace, and puts them back.
 */
export class CaptureSearch {
  private readonly route: Route;
  private readonly jumpsMade: KeySet;
  private readonly enemies: Int32Array;
  private jumpsTried = 0;

  /**
   * It goes no further along routes that stray from `prefix`. Routes that differ within their
   * first `distinctJumps` jumps are all tried; past those, equivalent ones are tried only once.
   */
  constructor(
    private readonly tables: Tables,
    private readonly workspace: Workspace,
    private readonly listener: RouteListener,
    private readonly prefix: readonly number[] = [],
    private readonly distinctJumps: number = 0,
  ) {
    this.route = new Route(tables.squareOf, workspace);
    this.enemies = new Int32Array(tables.wordCount);
    this.jumpsMade = new KeySet(tables.wordCount);
  }

  /** Makes it ready for another position. */
  reset(): void {
    this.jumpsTried = 0;
    this.jumpsMade.clear();
  }

  /** Returns whether the piece has a jump. */
  searchFrom(from: number): boolean {
    const { workspace } = this;
    const word = workspace.words[from >> 5]!;
    const piece = ((word.kings & (1 << from)) !== 0 ? workspace.kings : workspace.men)[
      workspace.side
    ]!;
    this.route.start = from;
    word.empty ^= 1 << from;
    const hasJump = this.tryJumps(from, piece, 0, false);
    word.empty ^= 1 << from;
    return hasJump;
  }

  /** Makes each jump open to a piece on `at` but those `barred`, and returns whether there was one. */
  private tryJumps(at: number, piece: PieceRays, barred: number, isCrowned: boolean): boolean {
    const { flies } = piece;
    let hasJumped = false;
    for (let ray = piece.jumps[at]; ray !== undefined; ray = ray.sibling) {
      let victim = ray;
      if (flies) while (isEmpty(victim) && victim.beyond !== undefined) victim = victim.beyond;
      const { word, mask } = victim;
      if (
        (word.enemy & mask) !== 0 &&
        emptyBeyond(victim) !== undefined &&
        (barred & (1 << ray.heading)) === 0 &&
        (piece.takesKings || (word.kings & mask) === 0)
      ) {
        hasJumped = true;
        const { count } = this.route;
        if (count >= this.prefix.length || at === this.prefix[count]) {
          this.jump(victim, piece, isCrowned);
        }
      }
    }
    return hasJumped;
  }

  private jump(victim: Ray, piece: PieceRays, isCrowned: boolean): void {
    if (++this.jumpsTried % JUMP_LOT === 0) drawLot(this.jumpsTried);
    const { tables, route } = this;
    route.count++;
    this.toggleVictim(victim, 1);
    if (route.count < this.distinctJumps + REMEMBER_FROM || this.isNewJump(victim, isCrowned)) {
      if (piece.flies && !tables.landsDirectlyBehind) this.landAnywhere(victim, piece, isCrowned);
      else this.landBehind(victim, piece, isCrowned);
    }
    this.toggleVictim(victim, -1);
    route.count--;
  }

  /** A victim that stays until the move ends is neither an enemy nor empty, and so blocks. */
  private toggleVictim(victim: Ray, taken: 1 | -1): void {
    const { word, mask } = victim;
    word.enemy ^= mask;
    if (!this.tables.removesAtOnce) return;
    word.empty ^= mask;
    this.workspace.columns?.lift(victim, taken);
  }

  /** What can follow a jump depends on the victims so far, but not on their order. */
  private isNewJump({ cell, heading }: Ray, isCrowned: boolean): boolean {
    const { enemies, workspace } = this;
    if (this.tables.orderMatters || workspace.columns?.arePlain === false) return true;
    for (let word = 0; word < enemies.length; word++) enemies[word] = workspace.words[word]!.enemy;
    const origin = this.route.cellAfter(this.distinctJumps);
    const { size } = this.jumpsMade;
    const tag = captureCode(origin, cell, isCrowned ? 1 : 0, heading);
    return this.jumpsMade.add(tag, enemies) === size;
  }

  private landBehind(victim: Ray, piece: PieceRays, isCrowned: boolean): void {
    const { tables, route } = this;
    const landing = victim.beyond!.cell;
    const isCrowning = piece.crowns[landing] === 1;
    const becomesKing = isCrowning && tables.continuesAsKing;
    route.jumps[route.count - 1] = jumpCode(victim.cell, landing);
    const goesOn =
      !(isCrowning && tables.crowningEndsMove) &&
      this.tryJumps(
        landing,
        becomesKing ? this.workspace.kings[this.workspace.side]! : piece,
        tables.barredAfter[victim.heading]!,
        isCrowned || becomesKing,
      );
    route.promotes = isCrowned || isCrowning;
    this.listener.landed(route, !goesOn || tables.mayStopEarly);
  }

  private landAnywhere(victim: Ray, king: PieceRays, isCrowned: boolean): void {
    const { tables, route } = this;
    let barred = tables.barredAfter[victim.heading]!;
    let goesOn = false;
    for (let at = victim.beyond; at !== undefined; at = emptyBeyond(at)) {
      route.jumps[route.count - 1] = jumpCode(victim.cell, at.cell);
      if (this.tryJumps(at.cell, king, barred, isCrowned)) goesOn = true;
      // A jump straight on is the same from every landing square, so it is made from the first only.
      if (route.count > this.distinctJumps) barred |= 1 << victim.heading;
    }
    // The king must go on if any landing square lets it.
    let mayEnd = !goesOn || tables.mayStopEarly;
    route.promotes = isCrowned;
    for (let at = victim.beyond; at !== undefined; at = emptyBeyond(at)) {
      route.jumps[route.count - 1] = jumpCode(victim.cell, at.cell);
      this.listener.landed(route, mayEnd);
      if (tables.stopsBehindKing && route.victimKind(route.count - 1) === 'king') {
        if (!goesOn) return;
        mayEnd = false;
      }
    }
  }
}

function emptyBeyond({ beyond }: Ray): Ray | undefined {
  return beyond !== undefined && isEmpty(beyond) ? beyond : undefined;
}
