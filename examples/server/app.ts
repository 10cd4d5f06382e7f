import type { Color } from 'draughtskit';
import type { LiveAction } from 'draughtskit/live';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { Attendance, type AttendanceOptions } from './attendance.js';
import { Flags } from './flags.js';
import { Followers } from './followers.js';
import { Games, type LoadedRow, type StoredGame } from './games.js';
import { type LimitOptions, Limits } from './limits.js';
import { type Body, GAME_FIELDS } from './new-game.js';
import { pageRoutes } from './page.js';
import { pushRoutes, socketToken } from './push.js';
import { type Referee, refereeHere } from './referee.js';
import { Refused } from './refused.js';
import type { Row } from './row.js';
import { bearerToken, createSeats, joined, passesOf, type Seat, seatOf } from './seats.js';
import { type GameStore, guarded } from './store.js';
import { viewOf } from './view.js';

export interface AppOptions extends LimitOptions, AttendanceOptions {
  /** For the games that can be costly. Without it, they hold up this process as any other does. */
  readonly heavyReferee?: Referee;
  /** Ends the event streams, and stops the watch for flags. */
  readonly stopping?: AbortSignal;
}

/** By the last part of its path. An offer that meets the same one from the other side accepts it. */
const ACTIONS: Record<string, LiveAction> = {
  moves: { type: 'move' },
  resign: { type: 'resign' },
  abort: { type: 'abort' },
  'claim-draw': { type: 'claim-draw' },
  draw: { type: 'offer-draw' },
  'accept-draw': { type: 'accept', offer: 'draw' },
  'decline-draw': { type: 'decline', offer: 'draw' },
  'take-back': { type: 'offer-take-back' },
  'accept-take-back': { type: 'accept', offer: 'take-back' },
  'decline-take-back': { type: 'decline', offer: 'take-back' },
  withdraw: { type: 'withdraw' },
  'give-time': { type: 'give-time', milliseconds: 15_000 },
};
const ACTION_FIELDS = ['player', 'version', 'ply', 'revision'];
const MORE_FIELDS: Record<string, string[]> = { moves: ['move'], 'give-time': ['milliseconds'] };

/** A request's JSON. A field that was dropped unseen could make a private game open, so none is. */
async function bodyOf(c: Context, fields: readonly string[]): Promise<Body> {
  const body = await c.req
    .text()
    .then((text): unknown => JSON.parse(text || '{}'))
    .catch(() => undefined);
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Refused(400, 'invalid-argument', 'The body must be a JSON object');
  }
  const unknown = Object.keys(body).filter((name) => !fields.includes(name));
  if (unknown.length === 0) return body as Body;
  const names = unknown.map((name) => JSON.stringify(name)).join(' or ');
  const message = `There is no field ${names}. This request takes ${fields.join(', ')}.`;
  throw new Refused(400, 'unknown-field', message);
}

/** An `EventSource` and a link send no headers, so a GET may use its address. */
function tokenIn(c: Context): string | undefined {
  const inAddress = c.req.method === 'POST' ? undefined : c.req.query('token');
  return bearerToken(c.req.header('Authorization')) ?? socketToken(c) ?? inAddress;
}

/** `undefined` in an open game. */
function seatIn(c: Context, { seats }: Row): Seat | undefined {
  return seats && seatOf(seats, tokenIn(c));
}

/** In a private game only the token says who is asking, whatever the body claims. */
function playerIn(c: Context, game: Row, claimed: unknown): Color {
  const seat = seatIn(c, game);
  if (seat === 'spectator') throw new Refused(403, 'not-a-player', 'A spectator may only watch');
  const player = seat ?? claimed;
  if (player === 'white' || player === 'black') return player;
  throw new Refused(400, 'invalid-argument', 'Send the player, as "white" or "black"');
}

/** An action that names the revision it was meant for can be sent again, and never acts twice. */
function checkRevision({ revision }: LoadedRow, meant: unknown = revision): void {
  if (!Number.isInteger(meant)) {
    throw new Refused(400, 'invalid-argument', "revision must be the view's revision, a number");
  }
  if (meant !== revision) throw new Refused(409, 'stale', `The game is at revision ${revision}`);
}

function respondTo(error: Error, c: Context): Response {
  if (error instanceof Refused) {
    const { code, message, status, more } = error;
    return c.json({ error: { code, message, ...more.fields } }, status, more.headers);
  }
  console.error(error);
  return c.json({ error: { code: 'internal', message: 'Something went wrong' } }, 500);
}

export function createApp(database: GameStore, options: AppOptions = {}): Hono {
  const { stopping = new AbortController().signal, heavyReferee = refereeHere } = options;
  const store = guarded(database, stopping);
  const attendance = new Attendance(store, stopping, options);
  const { now } = attendance;
  const limits = new Limits(options);
  const followers = new Followers((id) => games.load(id));
  const flags = new Flags(store, (id) => games.read(id, now()), stopping);
  const games: Games = new Games(store, attendance, heavyReferee, (game) => {
    flags.expect(game.id, game.state.deadline);
    followers.publish(game);
  });
  store.watch(followers);
  flags.sweep();
  stopping.addEventListener('abort', () => {
    followers.endAll();
  });

  const app = new Hono();
  app.onError(respondTo);
  app.notFound((c) => {
    const message = `There is no route for ${c.req.method} ${c.req.path}`;
    return respondTo(new Refused(404, 'no-route', message), c);
  });
  app.use(async (c, next) => {
    await limits.countRequest(c);
    await next();
    // A shutdown need not then wait for this client's connection.
    if (stopping.aborted) c.header('Connection', 'close');
  });
  app.use('/games/*', async (c, next) => {
    await next();
    // An answer may hold tokens or a private game, and is soon out of date.
    c.header('Cache-Control', 'no-store');
  });
  app.use(
    methodNotAllowed({
      app,
      onMethodNotAllowed(c, methods) {
        const Allow = methods.join(', ');
        const message = `${c.req.path} takes ${Allow}, and not ${c.req.method}`;
        return respondTo(new Refused(405, 'wrong-method', message, { headers: { Allow } }), c);
      },
    }),
  );
  app.use(
    bodyLimit({
      maxSize: 16_384,
      onError: (c) => respondTo(new Refused(413, 'too-large', 'The body is over 16 kB'), c),
    }),
  );
  app.route('/', pageRoutes());

  app.post('/games', async (c) => {
    const body = await bodyOf(c, GAME_FIELDS);
    const { private: isPrivate = false } = body;
    if (typeof isPrivate !== 'boolean') {
      throw new Refused(400, 'invalid-argument', 'private must be true or false');
    }
    if (!isPrivate && body.invite !== undefined) {
      throw new Refused(400, 'invalid-argument', 'invite needs private: true');
    }
    const { seats, ...tokens } = isPrivate ? createSeats(body.invite) : {};
    const game = await games.create(body, { seats });
    return c.json({ ...viewOf(game), ...tokens }, 201, { Location: `/games/${game.id}` });
  });

  const read = (c: Context, id: string): Promise<StoredGame> =>
    games.read(id, now(), (row) => seatIn(c, row));

  app.get('/games/:id', async (c) => {
    const game = await read(c, c.req.param('id'));
    const passes = game.seats && passesOf(game.seats, tokenIn(c)!);
    return c.json({ ...viewOf(game), seat: seatIn(c, game), ...passes });
  });

  app.post('/games/:id/join', async (c) => {
    const { token } = await bodyOf(c, ['token']);
    const id = c.req.param('id');
    return c.json(viewOf(await games.reseat(id, ({ seats }) => joined(seats, tokenIn(c), token))));
  });

  app.get('/games/:id/pdn', async (c) => {
    const game = await read(c, c.req.param('id'));
    const file = `draughts-${game.id.slice(0, 8)}.pdn`;
    return c.text(await games.pdnOf(game), 200, {
      'Content-Disposition': `attachment; filename="${file}"`,
    });
  });

  app.route('/', pushRoutes({ read, followers, limits, stopping }));

  for (const [name, action] of Object.entries(ACTIONS)) {
    const fields = [...ACTION_FIELDS, ...(MORE_FIELDS[name] ?? [])];
    app.post(`/games/:id/${name}`, async (c) => {
      const { player, revision, ...given } = await bodyOf(c, fields);
      const asker = (row: LoadedRow): Color => {
        const color = playerIn(c, row, player);
        checkRevision(row, revision);
        return color;
      };
      const sender = tokenIn(c) ?? JSON.stringify(player);
      // Timed once the whole request is here, and before any wait for the database.
      const sent = { id: c.req.param('id'), sender, action: { ...action, ...given }, at: now() };
      return c.json(viewOf(await games.act(sent, asker)));
    });
  }
  return app;
}
