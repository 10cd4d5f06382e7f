import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Follower, Followers } from './followers.js';
import type { StoredGame } from './games.js';
import type { Limits } from './limits.js';
import { Refused } from './refused.js';

export interface PushOptions {
  /** The game now, or a refusal if this request may not see it. */
  readonly read: (c: Context, id: string) => Promise<StoredGame>;
  readonly followers: Followers;
  readonly limits: Limits;
  readonly stopping: AbortSignal;
}

const RECONNECT_MILLISECONDS = 1000;
/** Clients have nothing to send. */
const SOCKETS = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 1024 });

function heartbeat(): { now: number } {
  return { now: Date.now() };
}

function streamOf(c: Context, follower: Follower): Response {
  const response = streamSSE(c, async (stream) => {
    stream.onAbort(() => {
      follower.end();
    });
    for await (const view of follower.views()) {
      await stream.writeSSE(
        view
          ? { id: String(view.revision), data: JSON.stringify(view), retry: RECONNECT_MILLISECONDS }
          : { event: 'heartbeat', data: JSON.stringify(heartbeat()) },
      );
    }
  });
  // A shutdown then has no idle connection to wait for, and nginx holds no event back.
  response.headers.set('Connection', 'close');
  response.headers.set('X-Accel-Buffering', 'no');
  return response;
}

/** A browser can set no other header on a socket, so it asks for the protocols `draughts, TOKEN`. */
export function socketToken(c: Context): string | undefined {
  return /^draughts, *(\S+)$/.exec(c.req.header('Sec-WebSocket-Protocol') ?? '')?.[1];
}

async function sendViews(socket: WebSocket, follower: Follower): Promise<void> {
  // The socket has then closed itself, which ends the follower.
  socket.on('error', () => undefined);
  for await (const view of follower.views()) {
    await new Promise((resolve) => {
      socket.send(JSON.stringify(view ?? heartbeat()), resolve);
    });
  }
  socket.close();
}

/** The routes that send a game's view after each change. */
export function pushRoutes({ read, followers, limits, stopping }: PushOptions): Hono {
  const follow = (c: Context, id: string, isGone: boolean): Follower => {
    const follower = followers.add(id, limits.countStream(c));
    if (isGone || stopping.aborted) follower.end();
    return follower;
  };
  const routes = new Hono();

  routes.get('/games/:id/events', async (c) => {
    // Taken before any wait, so that it tells of a client that leaves meanwhile.
    const { signal } = c.req.raw;
    const { id, state, revision } = await read(c, c.req.param('id'));
    const hasSeenAll = state.outcome && c.req.header('Last-Event-ID') === String(revision);
    // With this status, an `EventSource` stops connecting again.
    if (hasSeenAll || c.req.method === 'HEAD') return c.body(null, 204);
    const follower = follow(c, id, signal.aborted);
    signal.addEventListener('abort', () => {
      follower.end();
    });
    return streamOf(c, follower);
  });

  // An ordinary route, so that the usual limits and refusals apply. Node's `upgrade` event would
  // also take every request that merely offers HTTP/2, as those of Java's client do.
  routes.get('/games/:id/socket', async (c) => {
    const { id } = await read(c, c.req.param('id'));
    if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket') {
      throw new Refused(400, 'no-upgrade', 'This route takes only a WebSocket');
    }
    const { incoming } = c.env as HttpBindings;
    const { socket } = incoming;
    const follower = follow(c, id, socket.destroyed);
    socket.once('close', () => {
      follower.end();
    });
    // What comes from now on is not for the HTTP parser.
    socket.removeAllListeners('data');
    SOCKETS.handleUpgrade(incoming, socket, Buffer.alloc(0), (webSocket) => {
      // A shutdown cannot wait for a client that may never answer the close.
      void sendViews(webSocket, follower).then(() => {
        socket.destroySoon();
      });
    });
    return RESPONSE_ALREADY_SENT;
  });
  return routes;
}
