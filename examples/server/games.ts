import { randomUUID } from 'node:crypto';
import type { Color } from 'draughtskit';
import type { LiveRefusal } from 'draughtskit/live';
import { Refused } from './refused.js';
import { formatRow, parseRow, type Row } from './row.js';
import type { GameStore } from './store.js';

/** A game as it is stored. */
export interface StoredGame extends Row {
  readonly id: string;
  /** Goes up by one with every change. */
  readonly revision: number;
}

/** How often a change is tried afresh when another request has changed the game meanwhile. */
const ATTEMPTS = 5;

/** Loads, changes and saves games. No game is kept in memory, so any process can serve any request. */
export class Games {
  private readonly underWay = new Set<{ id: string; now: number; done: Promise<unknown> }>();

  constructor(
    private readonly store: GameStore,
    private readonly onSaved: (game: StoredGame) => void,
  ) {}

  async create(row: Row): Promise<StoredGame> {
    return (await this.save({ ...row, id: randomUUID(), revision: 0 }))!;
  }

  /** The game as it was last saved. */
  async load(id: string): Promise<StoredGame> {
    const found = /^[\da-f-]{36}$/.test(id) ? await this.store.load(id) : undefined;
    if (!found) throw new Refused(404, 'no-game', 'There is no such game');
    return { ...parseRow(found.json), id, revision: found.revision };
  }

  /** The game at this time. If its flag has fallen, that is saved first. */
  read(id: string, now: number): Promise<StoredGame> {
    return retry(async () => {
      const game = await this.load(id);
      const { deadline = Infinity } = game.live;
      if (!game.live.tick(now)) return game;
      // A move that arrived in time must not lose to its flag because the database is slow.
      const inTime = [...this.underWay].filter((other) => other.id === id && other.now < deadline);
      await Promise.allSettled(inTime.map(({ done }) => done));
      return this.save(game);
    });
  }

  /** Resolves only once the action is saved. */
  act(
    id: string,
    playerIn: (game: Row) => Color,
    action: { type: string },
    now: number,
  ): Promise<StoredGame> {
    const done = retry(async () => {
      const game = await this.read(id, now);
      const { offer } = game.live;
      const result = game.live.act(playerIn(game), action, now);
      if (!result.ok) throw refusedFor(result.error);
      // Saving a repeated offer would let one player keep the other's move from being saved.
      return action.type.startsWith('offer') && offer === game.live.offer ? game : this.save(game);
    });
    const entry = { id, now, done };
    this.underWay.add(entry);
    return done.finally(() => this.underWay.delete(entry));
  }

  /** `undefined` if another request came first. */
  private async save(game: StoredGame): Promise<StoredGame | undefined> {
    if (!(await this.store.save(game.id, formatRow(game), game.revision))) return undefined;
    const saved = { ...game, revision: game.revision + 1 };
    this.onSaved(saved);
    return saved;
  }
}

async function retry(attempt: () => Promise<StoredGame | undefined>): Promise<StoredGame> {
  for (let count = 0; count < ATTEMPTS; count++) {
    const game = await attempt();
    if (game) return game;
  }
  throw new Refused(409, 'stale', 'Other requests came first; try again');
}

/** Only a move that the rules refuse has a `detail`. */
function refusedFor({ code, message, ...fields }: LiveRefusal): Refused {
  if (fields.detail) return new Refused(422, code, message, { fields });
  if (code === 'malformed') return new Refused(400, 'invalid-argument', message);
  return new Refused(409, code, message);
}
