import { randomUUID } from 'node:crypto';
import { type Color, DraughtsError, Game, getVariant, IllegalMoveError } from 'draughtskit';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Refused } from './refused.js';
import { createSeats, seatOf } from './seats.js';
import type { GameStore } from './store.js';
import { Table } from './table.js';

type Body = Record<string, unknown>;
type Action = (table: Table, player: Color, body: Body) => void;

/** How often an action is tried afresh when another request has changed the game meanwhile. */
const ATTEMPTS = 5;

const ACTIONS: Record<string, Action> = {
  moves(table, player, { move, ply }) {
    table.move(player, move, ply);
  },
  resign(table, player) {
    table.resign(player);
  },
  draw(table, player) {
    table.offerDraw(player);
  },
  'decline-draw'(table, player) {
    table.declineDraw(player);
  },
  abort(table) {
    table.abort();
  },
};

async function bodyOf(c: Context): Promise<Body> {
  const body: unknown =
    (await c.req.text()) === '' ? {} : await c.req.json().catch(() => undefined);
  if (typeof body === 'object' && body !== null) return body as Body;
  throw new Refused(400, 'invalid-argument', 'The body must be a JSON object');
}

/** In a private game only the token says who is asking, whatever the body claims. */
function playerOf(c: Context, { seats }: Table, { player }: Body): Color {
  if (seats) return seatOf(seats, c.req.header('Authorization'));
  if (player === 'white' || player === 'black') return player;
  throw new Refused(400, 'invalid-argument', 'Send the player, as "white" or "black"');
}

function respondTo(error: Error, c: Context): Response {
  if (error instanceof IllegalMoveError) {
    const { code, message, detail, candidates } = error;
    return c.json({ error: { code, message, detail, candidates } }, 422);
  }
  if (error instanceof Refused) {
    return c.json({ error: { code: error.code, message: error.message } }, error.status);
  }
  if (error instanceof DraughtsError && ['game-over', 'unknown-variant'].includes(error.code)) {
    return c.json(
      { error: { code: error.code, message: error.message } },
      error.code === 'game-over' ? 409 : 400,
    );
  }
  console.error(error);
  return c.json({ error: { code: 'internal', message: 'Something went wrong' } }, 500);
}

export function createApp(store: GameStore): Hono {
  async function load(id: string): Promise<{ table: Table; version: number }> {
    const row = /^[\da-f-]{36}$/.test(id) ? await store.load(id) : undefined;
    if (!row) throw new Refused(404, 'no-game', 'There is no such game');
    return { table: Table.parse(row.json), version: row.version };
  }

  const app = new Hono();
  app.onError(respondTo);
  app.use(
    bodyLimit({
      maxSize: 16_384,
      onError: (c) => respondTo(new Refused(413, 'too-large', 'The body is over 16 kB'), c),
    }),
  );

  app.post('/games', async (c) => {
    const { variant, private: isPrivate = false } = await bodyOf(c);
    if (typeof isPrivate !== 'boolean') {
      throw new Refused(400, 'invalid-argument', 'private must be true or false');
    }
    const { seats, tokens } = isPrivate ? createSeats() : {};
    const table = new Table(new Game(getVariant(variant as string)), seats);
    const id = randomUUID();
    await store.save(id, JSON.stringify(table), 0);
    return c.json({ ...table.state(id), tokens }, 201);
  });

  app.get('/games/:id', async (c) => {
    const id = c.req.param('id');
    const { table } = await load(id);
    const seat = table.seats && seatOf(table.seats, c.req.header('Authorization'));
    return c.json({ ...table.state(id), seat });
  });

  for (const [name, act] of Object.entries(ACTIONS)) {
    app.post(`/games/:id/${name}`, async (c) => {
      const id = c.req.param('id');
      const body = await bodyOf(c);
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const { table, version } = await load(id);
        act(table, playerOf(c, table, body), body);
        if (await store.save(id, JSON.stringify(table), version)) return c.json(table.state(id));
      }
      throw new Refused(409, 'stale', 'Other requests came first; try again');
    });
  }
  return app;
}
