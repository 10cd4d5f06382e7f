import { randomUUID } from 'node:crypto';
import type { Color } from 'draughtskit';
import type { LiveRefusal } from 'draughtskit/live';
import type { Sending } from './arrivals.js';
import type { Attendance } from './attendance.js';
import type { Body } from './new-game.js';
import { Queues } from './queues.js';
import { isLight, type Referee, refereeHere } from './referee.js';
import { Refused, unavailable } from './refused.js';
import { formatRow, parseRow, type Row } from './row.js';
import type { Occasion } from './rulings.js';
import type { Seats } from './seats.js';
import type { GameStore } from './store.js';
import type { GameState } from './view.js';

export interface LoadedRow extends Row {
  readonly id: string;
  /** Goes up by one with every change. */
  readonly revision: number;
}

/** A game as it is stored, with what a client is shown of it. */
export interface StoredGame extends LoadedRow {
  readonly state: GameState;
}

/** Throws if the request may not do this. It is asked before any work is spent on the game. */
type Guard<Result> = (row: LoadedRow) => Result;

/** How often a change is tried afresh when another request has changed the game meanwhile. */
const ATTEMPTS = 5;
/** How long an action waits for the one before it, whose query may never be answered. */
const PATIENCE = 1000;
/** A save that takes longer is worth a second one, to give the time back. */
const SLOW_SAVE = 1000;

/** Loads, changes and saves games. No game is kept in memory, so any process can serve any request. */
export class Games {
  /** So that one player's flood of offers cannot keep the other's move from being saved. */
  private readonly queues = new Queues(PATIENCE);

  constructor(
    private readonly store: GameStore,
    private readonly attendance: Attendance,
    private readonly heavyReferee: Referee,
    private readonly onSaved: (game: StoredGame) => void,
  ) {}

  async create(body: Body, site: Omit<Row, 'saved'>): Promise<StoredGame> {
    const referee = isLight(body.variant) ? refereeHere : this.heavyReferee;
    const state = await referee({ id: 'new', task: 'start', args: [body] });
    return (await this.save({ ...site, id: randomUUID(), revision: 0, saved: state.live, state }))!;
  }

  /** The game as it was last saved. */
  async load(id: string): Promise<StoredGame> {
    return this.withState(await this.loadRow(id));
  }

  /** The game at this time. If its flag has fallen, that is saved first. */
  read(id: string, now: number, guard?: Guard<unknown>): Promise<StoredGame> {
    return this.settle(id, now, (row) => void guard?.(row));
  }

  /** Resolves only once the action is saved. */
  act(sent: Sending, playerIn: Guard<Color>): Promise<StoredGame> {
    const [id, { action }] = [checkId(sent.id), sent];
    const requestIn: Guard<Occasion['request']> = (row) => ({ player: playerIn(row), action });
    return this.attendance.arrivals.track(sent, async (at) => {
      const game = await this.queues.run(id, () => this.settle(id, at, requestIn));
      const { deadline, now: ruledAt } = game.state;
      const isLate = action.type === 'move' && Date.now() - ruledAt > SLOW_SAVE;
      if (!isLate || deadline === null) return game;
      // The opponent could not see the move until now. It is safe, whatever becomes of this.
      const wait = { from: at, to: Date.now() };
      return this.settle(id, at + 1, () => undefined, [wait]).catch(() => game);
    });
  }

  /** Saves the seats that `change` gives, unless they are the same ones. */
  async reseat(id: string, change: Guard<Seats>): Promise<StoredGame> {
    const row = await this.loadRow(id);
    const seats = change(row);
    const game = await this.withState(row);
    const saved = seats === game.seats ? game : await this.save({ ...game, seats });
    if (!saved) throw unavailable('busy');
    return saved;
  }

  pdnOf(game: StoredGame): Promise<string> {
    return this.refereeOf(game)({ id: game.id, task: 'pdn', args: [game.saved] });
  }

  private async settle(
    id: string,
    now: number,
    requestIn: Guard<Occasion['request']>,
    ownOutages: Occasion['outages'] = [],
  ): Promise<StoredGame> {
    for (let count = 0; count < ATTEMPTS; count++) {
      const row = await this.loadRow(id);
      const request = requestIn(row);
      const outages = await this.attendance.outages();
      const occasion = { now, outages: [...outages, ...ownOutages], request };
      if (row.shown && isUneventful(occasion, row.shown)) return this.withState(row);
      const { state, hasChanged, flagFellAt, refusal } = await this.refereeOf(row)({
        id,
        task: 'rule',
        args: [row.saved, occasion],
      });
      if (flagFellAt !== undefined && !(await this.mayFall(id, flagFellAt, outages))) continue;
      const ruled = { ...row, saved: state.live, state };
      if (request && !refusal && hasChanged) {
        const last = { type: request.action.type, revision: row.revision + 1 };
        ruled.lastActions = { ...row.lastActions, [request.player]: last };
      }
      const game = hasChanged ? await this.save(ruled) : ruled;
      if (game && refusal) throw refusedFor(refusal);
      if (game) return game;
    }
    throw unavailable('busy');
  }

  /** If a move that came in time is saved during this wait, the flag's own save will fail. */
  private async mayFall(
    id: string,
    deadline: number,
    known: Occasion['outages'],
  ): Promise<boolean> {
    await this.attendance.waitForActions(id, deadline);
    const lastKnown = known.at(-1)?.from ?? -Infinity;
    const outages = await this.attendance.outages();
    return !outages.some(({ from }) => from > lastKnown && from < deadline);
  }

  private async loadRow(id: string): Promise<LoadedRow> {
    const found = await this.store.load(checkId(id));
    if (!found) throw noGame();
    return { ...parseRow(found.json), id, revision: found.version };
  }

  private async withState(row: LoadedRow): Promise<StoredGame> {
    const { id, saved, shown } = row;
    if (shown) return { ...row, state: { ...shown, live: saved } };
    return { ...row, state: await this.refereeOf(row)({ id, task: 'show', args: [saved] }) };
  }

  private refereeOf({ saved: { game } }: Row): Referee {
    return !game.houseRules && isLight(game.variant) ? refereeHere : this.heavyReferee;
  }

  /** `undefined` if another request came first. */
  private async save(game: StoredGame): Promise<StoredGame | undefined> {
    const { live, ...state } = game.state;
    const shown = this.refereeOf(game) === refereeHere ? undefined : state;
    const json = formatRow({ ...game, saved: live, deadline: state.deadline ?? undefined, shown });
    if (!(await this.store.save(game.id, json, game.revision))) return undefined;
    const saved = { ...game, revision: game.revision + 1 };
    this.onSaved(saved);
    return saved;
  }
}

/** Whether a game must still be as it was saved. */
function isUneventful(
  { now, outages, request }: Occasion,
  saved: Omit<GameState, 'live'>,
): boolean {
  if (request) return false;
  return (
    saved.deadline === null || (now < saved.deadline && outages.every(({ to }) => to < saved.now))
  );
}

/** A store may use an id as the name of a file. */
function checkId(id: string): string {
  if (/^[\da-f-]{36}$/.test(id)) return id;
  throw noGame();
}

function noGame(): Refused {
  return new Refused(404, 'no-game', 'There is no such game');
}

/** Only a move that the rules refuse has a `detail`. */
function refusedFor({ code, message, ...fields }: LiveRefusal): Refused {
  if (fields.detail) return new Refused(422, code, message, { fields });
  if (code === 'malformed') return new Refused(400, 'invalid-argument', message);
  return new Refused(409, code, message);
}
