import type { StoredGame } from './games.js';
import type { Watcher } from './store.js';
import { type GameView, viewOf } from './view.js';

/** Lets a client tell a quiet game from a dead connection, and keeps a proxy from closing it. */
const HEARTBEAT_INTERVAL = 2000;

/** One client of one game. It holds only the latest view, so a slow client costs no memory. */
export class Follower {
  revision = 0;
  private unsent: GameView | undefined;
  private hasEnded = false;
  private wake: (() => void) | undefined;

  constructor(private readonly onEnd: () => void) {}

  send(view: GameView): void {
    if (view.revision <= this.revision) return;
    this.revision = view.revision;
    this.unsent = view;
    this.wake?.();
  }

  end(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.onEnd();
    this.wake?.();
  }

  /** Each view until the game's last, and `undefined` whenever there has been none for a while. */
  async *views(): AsyncGenerator<GameView | undefined> {
    while (!this.hasEnded) {
      const view = this.unsent;
      this.unsent = undefined;
      if (view?.outcome) this.end();
      if (view || (await this.staysQuiet())) yield view;
    }
  }

  private staysQuiet(): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, HEARTBEAT_INTERVAL, true);
      this.wake = () => {
        clearTimeout(timer);
        resolve(false);
      };
    });
  }
}

/** Passes each change of a game to this process's clients of it. */
export class Followers implements Watcher {
  private readonly byGame = new Map<string, Set<Follower>>();

  constructor(private readonly load: (id: string) => Promise<StoredGame>) {}

  /** The game is loaded after the follower is added, so that no change falls between the two. */
  add(id: string, onEnd: () => void): Follower {
    const followers = this.byGame.get(id) ?? new Set();
    const follower = new Follower(() => {
      followers.delete(follower);
      if (followers.size === 0) this.byGame.delete(id);
      onEnd();
    });
    this.byGame.set(id, followers.add(follower));
    void this.refresh(id);
    return follower;
  }

  publish(game: StoredGame): void {
    let view: GameView | undefined;
    for (const follower of this.of(game.id)) follower.send((view ??= viewOf(game)));
  }

  onSaved(id: string, revision: number): void {
    if (this.of(id).some((follower) => follower.revision < revision)) void this.refresh(id);
  }

  onResumed(): void {
    for (const id of this.byGame.keys()) void this.refresh(id);
  }

  endAll(): void {
    for (const id of this.byGame.keys()) this.endGame(id);
  }

  private of(id: string): Follower[] {
    return [...(this.byGame.get(id) ?? [])];
  }

  private endGame(id: string): void {
    for (const follower of this.of(id)) follower.end();
  }

  private async refresh(id: string): Promise<void> {
    try {
      this.publish(await this.load(id));
    } catch (error) {
      // A client whose stream ends connects again, and so catches up.
      console.error(`Cannot send the game ${id}: ${String(error)}`);
      this.endGame(id);
    }
  }
}
