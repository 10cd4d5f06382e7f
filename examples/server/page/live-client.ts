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
  /** Only for an open game, in which no token says who acts. */
  readonly player?: Color;
}

/** An action with the state of the game that it is meant for. It is plain data, so it can be stored. */
export type Unsent = Action & { readonly seen: Pick<View, 'revision' | 'version' | 'offer'> };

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
  action: Unsent;
  /** The guard's value in the request that is under way. */
  sentWith?: number;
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
  get unsent(): Unsent[] {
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

  /**
   * Acts on the present view, or takes up one of an earlier client's `unsent`. Actions go in order.
   * Resolves once the action is stored, or with why it never will be.
   */
  send(action: Action & Partial<Unsent>): Promise<Refusal | undefined> {
    return new Promise((resolve) => {
      const seen = action.seen ?? this.view;
      if (!seen || this.isClosed) throw new Error('No game is being followed');
      const { revision, version, offer } = seen;
      // This action must not wait for the timeout of an earlier one.
      if (this.sendings.size > 0) this.hurry();
      this.sendings.add({ action: { ...action, seen: { revision, version, offer } }, resolve });
      if (this.view) this.judge(this.view);
      this.proceed();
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
      const { signal } = attempt;
      // The timeout grows, or a slow network would never be given the time to answer.
      void this.wait(Math.min(FIRST_TIMEOUT * (tries + 1), LONGEST_TIMEOUT)).then(() => {
        attempt.abort();
      });
      try {
        return await ask<Answer>(this.url + path, { token: this.token, body, signal });
      } catch (error) {
        if (error instanceof Refusal) throw error;
        // A try that was given up may only have been slow, or woken.
        if (signal.aborted ? this.isSilent() : !this.isPushed()) this.setConnected(false);
        if (!signal.aborted) await this.wait(pauseAfter(tries, error as object));
      }
    }
    throw closed();
  }

  private proceed(): void {
    const [first] = this.sendings;
    if (first && this.view) void this.deliver(first);
    this.onChange();
  }

  private async deliver(sending: Sending): Promise<void> {
    const { move, milliseconds, player, seen } = sending.action;
    const guard = guardOf(sending.action);
    if (sending.sentWith === seen[guard]) return;
    sending.sentWith = seen[guard];
    const isWanted = (): boolean => this.sendings.has(sending) && sending.sentWith === seen[guard];
    const body = { move, milliseconds, player, [guard]: seen[guard] };
    try {
      this.receive(await this.request(`/${routeOf(sending.action)}`, body, isWanted), sending);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // What is refused may be the repeat of a try that counted. Only a view can tell.
      const view = await this.request<Shown>('', undefined, isWanted).catch(() => undefined);
      if (view) this.receive(view);
      if (isWanted()) this.settle(sending, error);
      this.proceed();
    }
  }

  private settle(sending: Sending, refusal?: Refusal): void {
    if (this.sendings.delete(sending)) sending.resolve(refusal);
  }

  private receive(view: Shown, answered?: Sending): void {
    if (this.isClosed) return;
    const isNew = view.revision > (this.view?.revision ?? 0);
    // Only the answer to a GET names the seat.
    if (isNew) this.judge((this.view = { ...this.view, ...view }), answered);
    if (answered) this.settle(answered);
    if (view.outcome) this.stopFollowing();
    this.hear(view.now);
    if (isNew || answered) this.proceed();
  }

  /** A view shows what became of an action whose answer is lost, or that crossed another. */
  private judge(view: View, answered?: Sending): void {
    const [first] = this.sendings;
    for (const sending of this.sendings) {
      const { action } = sending;
      const { seen, player = view.seat as Color } = action;
      const last = view.lastActions[player];
      const hasActed = sending === first && last && last.revision > seen.revision;
      const isCrossed = view[guardOf(action)] !== seen[guardOf(action)];
      if (sending === answered || (hasActed && last.type === action.type)) {
        this.settle(sending);
      } else if (view.outcome) {
        this.settle(sending, new Refusal('game-over', 'The game ended first'));
      } else if (isCrossed && (hasActed || !keepsItsMeaning(action, view))) {
        this.settle(sending, new Refusal('stale', 'The game changed first'));
      } else {
        const { revision, version } = view;
        sending.action = { ...action, seen: { ...seen, revision, version } };
      }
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

  /** Ends early when `hurry` is called. */
  private wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const ring = (): void => {
        clearTimeout(timer);
        this.alarms.delete(ring);
        resolve();
      };
      const timer = setTimeout(ring, milliseconds);
      this.alarms.add(ring);
    });
  }

  private hurry(): void {
    for (const ring of this.alarms) ring();
  }
}

/** Partly random, so that the clients of a server that comes back do not all return at once. */
function pauseAfter(tries: number, { retryAfter = 0 }: { retryAfter?: number }): number {
  const backOff = Math.min(FIRST_PAUSE * 2 ** tries, LONGEST_PAUSE);
  return Math.max(backOff * (1 - Math.random() / 2), retryAfter);
}

/** The field by which the server knows a repeat. Offers cannot hold up an action that sends `version`. */
function guardOf({ type }: Action): 'version' | 'revision' {
  const movesOrEnds = ['move', 'accept', 'resign', 'abort', 'claim-draw'].includes(type);
  return movesOrEnds ? 'version' : 'revision';
}

/** Whether an action that was crossed by a change should be sent again. */
function keepsItsMeaning({ type, seen }: Unsent, { offer }: View): boolean {
  // It would grant the opponent's request, which is about another move.
  if (type === 'offer-take-back') return offer?.type !== 'take-back';
  return type === 'accept' ? seen.offer?.type === 'draw' : type !== 'move';
}

function routeOf({ type, seen }: Unsent): string {
  if (type === 'accept' || type === 'decline') return `${type}-${seen.offer?.type ?? 'draw'}`;
  return type === 'move' ? 'moves' : type.replace('offer-', '');
}

function closed(): Refusal {
  return new Refusal('closed', 'The game is no longer followed');
}
