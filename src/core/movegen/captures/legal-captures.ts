import { lowestBit, toggle, withoutLowest } from '../bits.js';
import { endsOf, MoveList, promotesOf, victimCountOf, victimOf } from '../move-list.js';
import type { Tables } from '../tables.js';
import type { Workspace } from '../workspace.js';
import { JUMP_BUDGET, tooComplex } from './budget.js';
import { KeySet } from './key-set.js';
import { Route } from './route.js';
import { CaptureSearch, type RouteListener } from './search.js';

/**
 * Turns routes into legal captures: keeps those of the highest rank, then merges equivalent ones.
 */
export class LegalCaptures implements RouteListener {
  private readonly search: CaptureSearch;
  /** Its prefix is on no board, so it looks at the first jumps and makes none. */
  private readonly glance: CaptureSearch;
  /** For a caller that only counts. */
  private readonly ownList = new MoveList();
  private list = this.ownList;
  /** The first route listed, with which all the others tie. */
  private readonly best: Route;
  /** Where the current piece's multiple jumps have ended, modulo 32. */
  private endsSeen = 0;
  private mayHoldEquivalents = false;
  private readonly victims: Int32Array;
  private readonly distinct: KeySet;

  constructor(
    private readonly tables: Tables,
    readonly workspace: Workspace,
  ) {
    this.search = new CaptureSearch(tables, workspace, this);
    this.glance = new CaptureSearch(tables, workspace, this, [-1]);
    this.best = new Route(tables.squareOf, workspace);
    this.victims = new Int32Array(tables.wordCount);
    this.distinct = new KeySet(tables.wordCount);
  }

  /** Searches from each king, and each man on the workspace's `takeOffs`, and returns the number of captures. */
  find(list: MoveList = this.ownList): number {
    const {
      search,
      workspace: { words, columns },
    } = this;
    this.list = list;
    list.clear();
    for (let word = 0; word < words.length; word++) {
      const { ownKings, men, takeOffs } = words[word]!;
      for (let rest = ownKings | (men & takeOffs); rest !== 0; rest = withoutLowest(rest)) {
        this.endsSeen = 0;
        search.searchFrom(32 * word + lowestBit(rest));
      }
    }
    search.reset();
    if (this.mayHoldEquivalents) {
      if (columns === undefined) this.mergeEquivalents();
      else columns.mergeEquivalents(list);
    }
    this.mayHoldEquivalents = false;
    return list.count;
  }

  /** Whether `find` would find any. It follows no route. */
  exists(): boolean {
    const { words } = this.workspace;
    for (let word = 0; word < words.length; word++) {
      const { ownKings, men, takeOffs } = words[word]!;
      for (let rest = ownKings | (men & takeOffs); rest !== 0; rest = withoutLowest(rest)) {
        if (this.glance.searchFrom(32 * word + lowestBit(rest))) return true;
      }
    }
    return false;
  }

  /** For a workspace in which no kernel has marked the take-offs. */
  findAll(list: MoveList): number {
    for (const word of this.workspace.words) word.takeOffs = word.men;
    return this.find(list);
  }

  landed(route: Route, isFinished: boolean): void {
    if (!isFinished) return;
    const { list } = this;
    const lead = this.leadOf(route);
    if (lead < 0) return;
    if (lead > 0) {
      list.clear();
      if (this.tables.tieBreaks.length > 0) this.best.copy(route);
    }
    if (list.jumpCount > JUMP_BUDGET) throw tooComplex();

    list.addRoute(route.code, route.jumps);
    if (route.count > 1) {
      const end = route.cellAfter(route.count);
      if ((this.endsSeen & (1 << end)) !== 0) this.mayHoldEquivalents = true;
      this.endsSeen |= 1 << end;
    }
  }

  /** Positive if the route outranks those listed, and negative if they outrank it. */
  protected leadOf(route: Route): number {
    if (this.list.count === 0) return 1;
    const { takesMost, tieBreaks } = this.tables;
    let lead = takesMost ? route.count - victimCountOf(this.list.codes[0]!) : 0;
    for (let index = 0; index < tieBreaks.length && lead === 0; index++) {
      lead = tieBreaks[index]!.compare(route, this.best);
    }
    return lead;
  }

  private mergeEquivalents(): void {
    const { list, victims, distinct } = this;
    const { codes, starts } = list;
    for (let move = 0; move < list.count; move++) {
      const code = codes[move]!;
      for (let word = 0; word < victims.length; word++) victims[word] = 0;
      for (let jump = 0; jump < victimCountOf(code); jump++) {
        toggle(victims, victimOf(list.jump(move, jump)));
      }
      const { size } = distinct;
      const place = distinct.add(endsOf(code), victims);
      // Under mixed house rules, only one of two equivalent routes may crown. That one is kept.
      if (place === size || promotesOf(code) > promotesOf(codes[place]!)) {
        codes[place] = code;
        starts[place] = starts[move]!;
      }
    }
    list.count = distinct.size;
    distinct.clear();
  }
}
