/** No pattern may look further than this past the text that it matches, or in failing. */
const LOOKAHEAD = 512;

/**
 * The text that has arrived and is not yet read, with every line break as `\n`. A scan that comes
 * near its end sets `isStarved`; its answer is then void, and it is run again with more text.
 * That is why the result never depends on where chunks are cut.
 */
export class Source {
  text = '';
  /** The index in `text` of the next character to read. */
  at = 0;
  /** The offset in the file of `text[0]`. */
  base = 0;
  isStarved = false;
  private isComplete = false;
  private pending = '';
  private endsWithReturn = false;

  constructor(private readonly maxTokenLength: number) {}

  /** Returns whether enough has arrived to be worth another scan. */
  append(chunk: string, isLast: boolean): boolean {
    if (chunk !== '') {
      const fresh = this.endsWithReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
      this.endsWithReturn = chunk.endsWith('\r');
      this.pending += fresh.replace(/\r\n?/g, '\n');
    }
    // Waiting for the unread text to double keeps the rescans of a long token linear.
    if (!isLast && this.pending.length <= this.text.length - this.at) return false;
    this.text = [this.text.slice(this.at), this.pending].join('');
    this.base += this.at;
    this.at = 0;
    this.pending = '';
    this.isComplete = isLast;
    this.isStarved = false;
    return true;
  }

  /** Notes that a scan has come as far as `index`. */
  reach(index: number): number {
    if (!this.isComplete && index + LOOKAHEAD > this.text.length) this.isStarved = true;
    return index;
  }

  /** The end of a sticky pattern's match at `from`, or -1. */
  match(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    const end = pattern.test(this.text) ? pattern.lastIndex : -1;
    this.reach(Math.max(from, end));
    return end;
  }

  /** Where the token at `at` must end at the latest. */
  get horizon(): number {
    return Math.min(this.text.length, this.at + this.maxTokenLength + 1);
  }

  /** The next character that a global, one-character pattern matches; else the horizon. */
  find(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    const index = pattern.test(this.text) ? pattern.lastIndex - 1 : Infinity;
    return this.reach(Math.min(index, this.horizon));
  }

  /** Whether a `find` stopped only because the token may be no longer. */
  isCutOff(index: number): boolean {
    return index > this.at + this.maxTokenLength;
  }

  /** The character that `find` stopped at, or `''` at the horizon. */
  found(index: number): string {
    return index < this.horizon ? this.text.charAt(index) : '';
  }
}
