import { captureCode, type MoveList } from '../move-list.js';

/** Past this, the general search is the faster, since it does not try equivalent routes twice. */
const MAX_ROUTES = 64;

/** Collects the routes that the quick searches find, and merges equivalent ones. */
export class Tally {
  /** The captures kept. */
  count = 0;
  /** The routes offered. */
  routes = 0;
  /** The most victims on any route. */
  longest = 0;
  /** The route being tried: its start and its jumps. */
  from = 0;
  readonly jumps: number[] = [];
  private list: MoveList | undefined = undefined;
  /** For each long capture kept: its code, and two words that stand for its victims. */
  private readonly seen: number[] = [];
  private seenLength = 0;

  constructor(private readonly keepsOnlyLongest: boolean) {}

  /** The searches stop early once this is so, and the result is then void. */
  get hasGivenUp(): boolean {
    return this.routes > MAX_ROUTES;
  }

  giveUp(): void {
    this.routes = MAX_ROUTES + 1;
  }

  /** Without a list, which must be empty, it only counts. */
  begin(list: MoveList | undefined): void {
    this.list = list;
    this.count = 0;
    this.routes = 0;
    this.longest = 0;
    this.seenLength = 0;
  }

  /** For one piece, the two words must be the same just when the victims are. */
  add(to: number, victims: number, promotes: number, word: number, otherWord: number): void {
    this.routes++;
    if (victims > this.longest) {
      this.longest = victims;
      if (this.keepsOnlyLongest) this.dropAll();
    } else if (victims < this.longest && this.keepsOnlyLongest) {
      return;
    }
    const code = captureCode(this.from, to, promotes, victims);
    // On diagonals, two victims can be taken in only one order.
    if (victims > 2 && this.isRepeat(code, word, otherWord)) return;
    this.count++;
    this.list?.addRoute(code, this.jumps);
  }

  private dropAll(): void {
    this.count = 0;
    this.list?.clear();
  }

  private isRepeat(code: number, word: number, otherWord: number): boolean {
    const { seen } = this;
    for (let at = 0; at < this.seenLength; at += 3) {
      if (seen[at] === code && seen[at + 1] === word && seen[at + 2] === otherWord) return true;
    }
    seen[this.seenLength++] = code;
    seen[this.seenLength++] = word;
    seen[this.seenLength++] = otherWord;
    return false;
  }
}
