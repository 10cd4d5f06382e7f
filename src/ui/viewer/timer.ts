/** One pending call at most, which is dropped if its element has left the page. */
export class Timer {
  private pending: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(
    private readonly host: Element,
    private readonly action: () => void,
  ) {}

  /** A call that is pending keeps its time. */
  start(milliseconds: number): void {
    this.pending ??= setTimeout(() => {
      this.pending = undefined;
      if (this.host.isConnected) this.action();
    }, milliseconds);
  }

  stop(): void {
    clearTimeout(this.pending);
    this.pending = undefined;
  }
}
