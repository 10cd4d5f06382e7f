// Sends a player's actions and follows a game, over a network that fails. It imports nothing and
// knows no DOM, so it can be copied as it is.

type Color = 'white' | 'black';

/** The fields of the server's view that this module reads. */
export interface View {
  readonly revision: number;
  readonly version: number;
  readonly now: number;
  readonly deadline: number | null;
  readonly outcome: object | null;
  readonly offer: { readonly type: string } | null;
  readonly lastActions: Partial<Record<Color, { type: string; revision: number }>>;
  readonly seat?: Color | 'spectator';
}

/** An action of a live game, such as `{ type: 'move', move: '32-28' }` or `{ type: 'accept' }`. */
export interface Action {
  readonly type: string;
  readonly move?: unknown;
  readonly milliseconds?: number;
}

/** The server's last word on a request, as opposed to a failure that may pass. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

interface Sending {
  readonly action: Action;
  /** The view that the player acted on. */
  readonly seen: View;
  readonly resolve: (refusal: Refusal | undefined) => void;
}

// In milliseconds. The server sends a heartbeat every two seconds.
const TICK = 1000;
const MISSED_HEARTBEAT = 3000;
const SILENCE = 5000;
const [FIRST_TIMEOUT, LONGEST_TIMEOUT] = [2500, 10_000];
const [FIRST_PAUSE, LONGEST_PAUSE] = [250, 4000];

/** One try of a GET, or of a POST if there is a body. Any error but a `Refusal` may pass. */
export async function ask<Answer>(
  url: string,
  { token, body, signal }: { token?: string; body?: object; signal?: AbortSignal },
): Promise<Answer> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : {},
    body: body && JSON.stringify(body),
    signal,
    // Or a browser makes this wait for an earlier GET of the same address, which may hang.
    cache: 'no-store',
  }).catch(() => {
    throw new Error('The server cannot be reached');
  });
  const { ok, status, headers } = response;
  // A proxy answers for a server that is down, and not in JSON.
  const answer = (await response.json().catch(() => undefined)) as
    (Answer & { error?: { code: string; message: string } }) | undefined;
  if (ok && answer) return answer;
  if (answer?.error?.code && status < 500 && status !== 429) {
    throw new Refusal(answer.error.code, answer.error.message);
  }
  const retryAfter = Number(headers.get('Retry-After')) * 1000 || 0;
  throw Object.assign(new Error(`The server cannot be reached (status ${status})`), { retryAfter });
}

export class LiveClient<Shown extends View = View> {
  /** The latest that the server has given. It is never replaced by an older one. */
  view: Shown | undefined;
  isConnected = true;
  /** Why the game cannot be followed at all, as with a wrong token. */
  refusal: Refusal | undefined;

  private readonly sendings = new Set<Sending>();
  private readonly alarms = new Set<() => void>();
  private ticker: ReturnType<typeof setInterval> | undefined;
  private socket: WebSocket | undefined;
  private isAsking = false;
  private isClosed = false;
  /** The server's time less `performance.now()`. */
  private skew = -Infinity;
  private heardAt = performance.now();
  private pushedAt = -Infinity;
  private openedAt = -Infinity;

  /** `url` is the game's whole address. `onChange` is called when any public field has changed. */
  constructor(
    private readonly url: string,
    private readonly token: string,
    private readonly onChange: () => void,
  ) {}

  /** The actions that are neither stored nor refused yet. */
  get unsent(): Action[] {
    return [...this.sendings].map(({ action }) => action);
  }

  /** The server's time, once there is a view. A wrong clock on this device does not matter. */
  now(): number {
    return performance.now() + this.skew;
  }

  /** Loads the game, and follows it to its end. */
  follow(): void {
    this.ticker ??= setInterval(() => {
      this.tick();
    }, TICK);
    void this.refresh();
  }

  /** Acts on the present view. Resolves once the action is stored, or with why it never will be. */
  send(action: Action): Promise<Refusal | undefined> {
    return new Promise((resolve) => {
      if (!this.view || this.isClosed) throw new Error('No game is being followed');
      const sending = { action, seen: this.view, resolve };
      this.sendings.add(sending);
      void this.deliver(sending);
      this.onChange();
    });
  }

  /** Tries everything again now. Call it when the app returns to the screen, or the network does. */
  wake(): void {
    this.hurry();
    if (this.ticker) void this.refresh();
  }

  /** Stops for good. An action that is unsent may or may not have been stored. */
  close(): void {
    this.isClosed = true;
    this.stopFollowing();
    this.hurry();
    for (const sending of this.sendings) this.settle(sending, closed());
  }

  /** Asks until the server answers, or throws its `Refusal`. It must be safe to ask twice. */
  async request<Answer>(
    path: string,
    body?: object,
    isWanted: () => boolean = () => true,
  ): Promise<Answer> {
    for (let tries = 0; !this.isClosed && isWanted(); tries++) {
      const attempt = new AbortController();
      // The timeout grows, or a slow network would never be given the time to answer.
      const cancel = this.setAlarm(Math.min(FIRST_TIMEOUT * (tries + 1), LONGEST_TIMEOUT), () => {
        attempt.abort();
      });
      const { signal } = attempt;
      try {
        const answer = ask<Answer>(this.url + path, { token: this.token, body, signal });
        return await answer.finally(cancel);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        // A try that was given up may only have been slow, or woken.
        if (signal.aborted ? this.isSilent() : !this.isPushed()) this.setConnected(false);
        if (!signal.aborted) await this.pause(tries, error as { retryAfter?: number });
      }
    }
    throw closed();
  }

  private async deliver(sending: Sending): Promise<void> {
    const { action, seen } = sending;
    const { type, move, milliseconds } = action;
    // With these, the server refuses a repeat as stale. A move survives an offer that crosses it.
    const body =
      type === 'move' ? { move, version: seen.version } : { milliseconds, revision: seen.revision };
    const isWanted = (): boolean => this.sendings.has(sending);
    let refusal: Refusal | undefined;
    try {
      const view = await this.request<Shown>(`/${routeOf(type, seen)}`, body, isWanted);
      this.settle(sending);
      this.receive(view);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
      // What is refused may be the repeat of a try that counted. Only a view can tell.
      const view = await this.request<Shown>('', undefined, isWanted).catch(() => undefined);
      if (view) this.receive(view);
    }
    this.settle(sending, refusal);
    this.onChange();
  }

  private settle(sending: Sending, refusal?: Refusal): void {
    if (this.sendings.delete(sending)) sending.resolve(refusal);
  }

  private receive(view: Shown): void {
    if (this.isClosed) return;
    const isNew = view.revision > (this.view?.revision ?? 0);
    // Only the answer to a GET names the seat.
    if (isNew) this.view = { ...this.view, ...view };
    for (const sending of isNew ? this.sendings : []) this.judge(sending, this.view!);
    if (view.outcome) this.stopFollowing();
    this.hear(view.now);
    if (isNew) this.onChange();
  }

  /** A view may show what became of an action whose answer is lost. */
  private judge(sending: Sending, view: View): void {
    const { action, seen } = sending;
    const last = view.lastActions[view.seat as Color];
    if (last?.type === action.type && last.revision > seen.revision) {
      this.settle(sending);
    } else if (view.outcome) {
      this.settle(sending, new Refusal('game-over', 'The game ended first'));
    } else if (action.type !== 'move' || view.version !== seen.version) {
      this.settle(sending, new Refusal('stale', 'The game changed first'));
    }
  }

  private hear(now: number): void {
    this.heardAt = performance.now();
    // The message that was quickest tells the time best.
    this.skew = Math.max(this.skew, now - this.heardAt);
    if (!this.isConnected) this.hurry();
    this.setConnected(true);
  }

  /** Wherever the socket does not work, as behind some proxies, asking takes its place. */
  private tick(): void {
    if (this.isSilent()) this.setConnected(false);
    if (!this.isPushed() || this.now() >= (this.view?.deadline ?? Infinity)) void this.refresh();
    this.listen();
  }

  private isSilent(): boolean {
    return performance.now() - this.heardAt > SILENCE;
  }

  private isPushed(): boolean {
    return performance.now() - this.pushedAt < MISSED_HEARTBEAT;
  }

  private async refresh(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      this.receive(await this.request<Shown>('', undefined, () => this.ticker !== undefined));
      this.listen();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!this.ticker) return;
      this.refusal = error;
      this.close();
      this.onChange();
    } finally {
      this.isAsking = false;
    }
  }

  /** Opens a socket, unless the last one is new or has lately been heard. */
  private listen(): void {
    const quiet = performance.now() - Math.max(this.pushedAt, this.openedAt);
    if (!this.view || !this.ticker || quiet < SILENCE) return;
    this.socket?.close();
    this.openedAt = performance.now();
    // A browser lets a socket set no other header, and an address ends up in logs.
    const protocols = this.view.seat ? ['draughts', this.token] : ['draughts'];
    this.socket = new WebSocket(`${this.url.replace(/^http/, 'ws')}/socket`, protocols);
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as Shown | { now: number };
      this.pushedAt = performance.now();
      if ('revision' in message) this.receive(message);
      else this.hear(message.now);
    };
    this.socket.onclose = ({ target }) => {
      if (target === this.socket) this.pushedAt = -Infinity;
    };
  }

  private stopFollowing(): void {
    clearInterval(this.ticker);
    this.ticker = undefined;
    this.socket?.close();
  }

  private setConnected(isConnected: boolean): void {
    const isOver = this.isClosed || (!isConnected && this.view?.outcome);
    if (isOver || isConnected === this.isConnected) return;
    this.isConnected = isConnected;
    this.onChange();
  }

  /** Partly random, so that the clients of a server that comes back do not all return at once. */
  private pause(tries: number, { retryAfter = 0 }: { retryAfter?: number }): Promise<void> {
    const backOff = Math.min(FIRST_PAUSE * 2 ** tries, LONGEST_PAUSE) * (1 - Math.random() / 2);
    return new Promise((resolve) => this.setAlarm(Math.max(backOff, retryAfter), resolve));
  }

  /** A timer that `hurry` sets off early. Returns the function that cancels it. */
  private setAlarm(milliseconds: number, onRing: () => void): () => void {
    const cancel = (): void => {
      clearTimeout(timer);
      this.alarms.delete(ring);
    };
    const ring = (): void => {
      cancel();
      onRing();
    };
    const timer = setTimeout(ring, milliseconds);
    this.alarms.add(ring);
    return cancel;
  }

  private hurry(): void {
    for (const ring of [...this.alarms]) ring();
  }
}

function routeOf(type: string, { offer }: View): string {
  if (type === 'accept' || type === 'decline') return `${type}-${offer?.type ?? 'draw'}`;
  return type === 'move' ? 'moves' : type.replace('offer-', '');
}

function closed(): Refusal {
  return new Refusal('closed', 'The game is no longer followed');
}
