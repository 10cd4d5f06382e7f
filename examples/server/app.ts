import { randomUUID } from 'node:crypto';
import { DraughtsError, formatMove, Game, gameFromJSON, getVariant } from 'draughtskit';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { GameStore } from './store.js';

function stateOf(id: string, game: Game): object {
  const { ply, turn, outcome, position } = game;
  const legalMoves = game.legalMoves().map((move) => formatMove(position, move));
  return { id, variant: game.variant.id, fen: game.toFen(), ply, turn, outcome, legalMoves };
}

function refuse(
  c: Context,
  status: 400 | 404 | 409 | 413 | 500,
  code: string,
  message: string,
): Response {
  return c.json({ error: { code, message } }, status);
}

async function bodyOf(c: Context): Promise<Record<string, unknown>> {
  const body: unknown = await c.req.json().catch(() => undefined);
  if (typeof body === 'object' && body !== null) return body as Record<string, unknown>;
  throw new DraughtsError('invalid-argument', 'The body must be a JSON object');
}

export function createApp(store: GameStore): Hono {
  const app = new Hono();
  app.use(
    bodyLimit({
      maxSize: 16_384,
      onError: (c) => refuse(c, 413, 'too-large', 'The body is over 16 kB'),
    }),
  );

  app.post('/games', async (c) => {
    const game = new Game(getVariant((await bodyOf(c)).variant as string));
    const id = randomUUID();
    await store.save(id, JSON.stringify(game), 0);
    return c.json(stateOf(id, game), 201);
  });

  app.get('/games/:id', async (c) => {
    const id = c.req.param('id');
    const row = await store.load(id);
    return row
      ? c.json(stateOf(id, gameFromJSON(row.json)))
      : refuse(c, 404, 'no-game', 'There is no such game');
  });

  app.post('/games/:id/moves', async (c) => {
    // A real server takes `player` from the login session, and never from the body.
    const { move, ply, player } = await bodyOf(c);
    if ((player !== 'white' && player !== 'black') || typeof ply !== 'number') {
      return refuse(
        c,
        400,
        'invalid-argument',
        'Send { move, ply, player }, with player "white" or "black"',
      );
    }
    const id = c.req.param('id');
    const row = await store.load(id);
    if (!row) return refuse(c, 404, 'no-game', 'There is no such game');

    const game = gameFromJSON(row.json);
    if (ply !== game.ply) return refuse(c, 409, 'stale', `The game is at ply ${game.ply}`);
    const checked = game.validate(move, { player });
    if (!checked.ok) return c.json({ error: checked.error }, 422);
    game.play(checked.move);

    const isSaved = await store.save(id, JSON.stringify(game), row.version);
    return isSaved ? c.json(stateOf(id, game)) : refuse(c, 409, 'stale', 'Another move came first');
  });

  app.onError((error, c) => {
    if (
      error instanceof DraughtsError &&
      ['invalid-argument', 'unknown-variant'].includes(error.code)
    ) {
      return refuse(c, 400, error.code, error.message);
    }
    console.error(error);
    return refuse(c, 500, 'internal', 'Something went wrong');
  });
  return app;
}
