import { Agent, type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import type { GameView } from '../../examples/server/view.js';

// On `node:http`, since `fetch` would take more of the machine than the servers do.

const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** One player's connection. When a server fails, it turns to the next. */
export class Client {
  constructor(
    private readonly urls: readonly string[],
    private server: number,
    private readonly token: string = '',
  ) {}

  /** Sends again until a server answers, and not with 503. `tries` above 1 means that an earlier one may have counted. */
  async post(
    path: string,
    body: object,
  ): Promise<{ status: number; body: unknown; tries: number }> {
    for (let tries = 1; ; tries++) {
      const answer = await this.attempt(tries, async (url) => {
        const response = await this.send(url + path, JSON.stringify(body));
        return { status: response.statusCode!, body: await json(response), tries };
      });
      if (answer?.status === 503) await sleep(1000);
      else if (answer) return answer;
    }
  }

  /** Resolves after the view that has the result. */
  async follow(path: string, onView: (view: GameView) => void): Promise<void> {
    for (let tries = 1; ; tries++) {
      const isOver = await this.attempt(tries, async (url) => {
        let last: GameView | undefined;
        const parser = createParser({
          onEvent({ event, data }) {
            if (!event) onView((last = JSON.parse(data) as GameView));
          },
        });
        for await (const chunk of (await this.send(url + path)).setEncoding('utf8')) {
          parser.feed(chunk as string);
        }
        return last?.outcome;
      });
      if (isOver) return;
    }
  }

  private async attempt<Result>(
    tries: number,
    work: (url: string) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (tries > 10) throw new Error('No server answers');
    const { server, urls } = this;
    try {
      return await work(urls[server % urls.length]!);
    } catch {
      this.server = server + 1;
      return undefined;
    }
  }

  private send(url: string, body?: string): Promise<IncomingMessage> {
    const headers = { Authorization: `Bearer ${this.token}` };
    return new Promise((resolve, reject) => {
      request(url, { agent, headers, method: body ? 'POST' : 'GET' }, resolve)
        .on('error', reject)
        .end(body);
    });
  }
}
