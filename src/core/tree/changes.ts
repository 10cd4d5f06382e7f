/** Counts a tree's changes, and tells its listeners of them. */
export class Changes {
  private count = 0;
  private isPending = false;
  private readonly listeners = new Set<() => void>();

  constructor() {
    // Vue wraps no sealed object, so a tree and its proxy share this one, and using it is not tracked.
    Object.seal(this);
  }

  subscribe(listener: () => void): () => void {
    const own = (): void => {
      if (this.listeners.has(own)) listener();
    };
    this.listeners.add(own);
    return () => void this.listeners.delete(own);
  }

  /** Gives the new count. Each listener is called later and apart, so none can see or break an edit halfway. */
  add(): number {
    if (!this.isPending && this.listeners.size > 0) {
      this.isPending = true;
      void Promise.resolve().then(() => {
        this.isPending = false;
        for (const listener of this.listeners) void Promise.resolve().then(listener);
      });
    }
    return ++this.count;
  }
}
