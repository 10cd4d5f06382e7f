import { type Context, Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Follower, Followers } from './followers.js';
import type { StoredGame } from './games.js';
import type { Limits } from './limits.js';

export interface PushOptions {
  /** The game now, or a refusal if this request may not see it. */
  readonly read: (c: Context, id: string) => Promise<StoredGame>;
  readonly followers: Followers;
  readonly limits: Limits;
  readonly stopping: AbortSignal;
}

const RECONNECT_MILLISECONDS = 1000;

function streamOf(c: Context, follower: Follower): Response {
  const response = streamSSE(c, async (stream) => {
    stream.onAbort(() => {
      follower.end();
    });
    for await (const view of follower.views()) {
      const event = view && { id: String(view.revision), data: JSON.stringify(view) };
      await (event
        ? stream.writeSSE({ ...event, retry: RECONNECT_MILLISECONDS })
        : stream.write(':\n\n'));
    }
  });
  // A shutdown then has no idle connection to wait for, and nginx holds no event back.
  response.headers.set('Connection', 'close');
  response.headers.set('X-Accel-Buffering', 'no');
  return response;
}

/** The routes that send a game's view after each change. */
export function pushRoutes({ read, followers, limits, stopping }: PushOptions): Hono {
  const routes = new Hono();
  routes.get('/games/:id/events', async (c) => {
    // Taken before any wait, so that it tells of a client that leaves meanwhile.
    const { signal } = c.req.raw;
    const game = await read(c, c.req.param('id'));
    const hasSeenAll =
      game.state.outcome && c.req.header('Last-Event-ID') === String(game.revision);
    // With this status, an `EventSource` stops connecting again.
    if (hasSeenAll || c.req.method === 'HEAD') return c.body(null, 204);
    const follower = followers.add(game.id, limits.countStream(c));
    if (signal.aborted || stopping.aborted) follower.end();
    signal.addEventListener('abort', () => {
      follower.end();
    });
    return streamOf(c, follower);
  });
  return routes;
}
