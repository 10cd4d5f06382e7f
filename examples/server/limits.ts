import { isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { Address6 } from 'ip-address';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refused } from './refused.js';

/** Each holds for one process. */
export interface LimitOptions {
  /** From one client, in ten seconds. */
  readonly maxRequests?: number;
  readonly maxStreams?: number;
  readonly maxClientStreams?: number;
  /** The header in which a proxy of your own gives the client's address, such as `X-Forwarded-For`. */
  readonly clientHeader?: string;
}

const WINDOW_SECONDS = 10;

export class Limits {
  private readonly requests: RateLimiterMemory;
  private readonly streamsByClient = new Map<string, number>();
  private streams = 0;

  constructor(private readonly options: LimitOptions) {
    const { maxRequests = 2000 } = options;
    this.requests = new RateLimiterMemory({ points: maxRequests, duration: WINDOW_SECONDS });
  }

  async countRequest(c: Context): Promise<void> {
    await this.requests.consume(this.clientOf(c)).catch((used: unknown) => {
      const message = `At most ${this.requests.points} requests are taken in ${WINDOW_SECONDS} seconds`;
      const seconds = Math.ceil((used as RateLimiterRes).msBeforeNext / 1000);
      throw new Refused(429, 'too-many-requests', message, retryAfter(seconds));
    });
  }

  /** Returns a function to call, once, when the stream has ended. */
  countStream(c: Context): () => void {
    const { maxStreams = 10_000, maxClientStreams = 200 } = this.options;
    const client = this.clientOf(c);
    if ((this.streamsByClient.get(client) ?? 0) >= maxClientStreams) {
      const message = `One client may keep at most ${maxClientStreams} streams open`;
      throw new Refused(429, 'too-many-streams', message, retryAfter(WINDOW_SECONDS));
    }
    if (this.streams >= maxStreams) {
      const message = `The server keeps at most ${maxStreams} streams open`;
      throw new Refused(503, 'too-many-streams', message, retryAfter(WINDOW_SECONDS));
    }
    this.addStreams(client, 1);
    return () => {
      this.addStreams(client, -1);
    };
  }

  private addStreams(client: string, change: number): void {
    const count = (this.streamsByClient.get(client) ?? 0) + change;
    if (count > 0) this.streamsByClient.set(client, count);
    else this.streamsByClient.delete(client);
    this.streams += change;
  }

  private clientOf(c: Context): string {
    const { clientHeader } = this.options;
    // Only the last address is the proxy's own word; the client may have sent the others.
    const forwarded = clientHeader && c.req.header(clientHeader)?.split(',').at(-1)?.trim();
    const socket = (c.env as HttpBindings | undefined)?.incoming.socket;
    return networkOf(forwarded || (socket?.remoteAddress ?? ''));
  }
}

/** A client has many ports, which some proxies give, and in IPv6 a whole /64 of addresses. */
function networkOf(client: string): string {
  const [, bracketed, dotted] = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/.exec(client) ?? [];
  const address = bracketed ?? dotted ?? client;
  if (!isIPv6(address)) return address;
  const network = new Address6(`${address.split('%')[0]!}/64`);
  return (network.isMapped4() ? network.to4() : network.startAddress()).correctForm();
}

function retryAfter(seconds: number): Refused['more'] {
  return { headers: { 'Retry-After': String(seconds) } };
}
