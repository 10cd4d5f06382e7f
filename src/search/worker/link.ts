import { DraughtsError, type Game, type Position } from '../../core/index.js';
import { isRecord, mustBe } from '../../plumbing/checks.js';
import { carry } from './carry.js';
import {
  type Answer,
  IDLE,
  IN_HAND,
  isPort,
  LAST_STOPPED,
  listen,
  type MessagePortLike,
  type Reply,
  type Request,
  type Work,
} from './messages.js';

/** A browser's `Worker`, or Node's. */
export interface WorkerLike extends MessagePortLike {
  /** Ends the worker. */
  terminate(): unknown;
}

/** Whether it keeps a Node program running can be set. */
interface NodeHandle {
  ref?(): void;
  unref?(): void;
}

/** A job, and who hears of it. */
export interface Errand {
  readonly start: Game | Position;
  readonly work: Work;
  hear(answer: Answer): void;
  /** The worker has been ended. */
  fail(error: unknown): void;
}

/** A worker that has not dropped a stopped job after this long is stuck in one position, and is ended. */
const PATIENCE_MILLISECONDS = 1000;

/** The link to a worker, which it starts when it is needed, and which runs one job at a time. */
export class Link {
  private worker: (WorkerLike & NodeHandle) | undefined = undefined;
  private ticket = 0;
  private running: Errand | undefined = undefined;
  /** The start of the last job, once the worker has answered it and so is known to have it. */
  private held: Game | Position | undefined = undefined;
  private shared: Int32Array | undefined = undefined;
  private hasAnswered = false;
  private watchdog: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(private readonly createWorker: () => WorkerLike) {}

  run(errand: Errand): void {
    this.running = errand;
    try {
      this.worker ??= this.startWorker();
      const start = carry(errand.start, this.held);
      this.held = undefined;
      const request: Request = {
        ...errand.work,
        start,
        ticket: ++this.ticket,
        shared: this.shared,
      };
      this.worker.postMessage(request);
      this.worker.ref?.();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Drops the running job. The worker, with all that it has learnt, is kept if it can be told. */
  stop(): void {
    const { shared, worker } = this;
    this.running = undefined;
    if (!shared || !worker || this.isOutOfReach(shared)) {
      this.close();
      return;
    }
    Atomics.store(shared, LAST_STOPPED, this.ticket);
    worker.unref?.();
    if (!this.watchdog) this.watch(shared);
  }

  close(): void {
    this.worker?.terminate();
    clearTimeout(this.watchdog);
    this.worker = this.running = this.held = this.watchdog = undefined;
  }

  private isOutOfReach(shared: Int32Array): boolean {
    return this.hasAnswered && Atomics.load(shared, IN_HAND) === 0;
  }

  /** Until the worker is idle. One that is still starting is given as long as it takes. */
  private watch(shared: Int32Array): void {
    const stopped = Atomics.load(shared, LAST_STOPPED);
    this.watchdog = setTimeout(() => {
      this.watchdog = undefined;
      const inHand = Atomics.load(shared, IN_HAND);
      if ((inHand > 0 && inHand <= stopped) || this.isOutOfReach(shared)) this.restart();
      else if (inHand !== IDLE) this.watch(shared);
    }, PATIENCE_MILLISECONDS);
    (this.watchdog as NodeHandle).unref?.();
  }

  private restart(): void {
    const { running } = this;
    this.close();
    if (running) this.run(running);
  }

  private startWorker(): WorkerLike {
    const worker = this.createWorker();
    if (!isPort(worker)) throw mustBe('The result of createWorker', 'a Worker', worker);
    this.shared = canShareMemory() ? new Int32Array(new SharedArrayBuffer(8)) : undefined;
    this.hasAnswered = false;
    listen(worker, 'message', (reply) => {
      // The worker's script may post messages of its own.
      if (worker === this.worker && isRecord(reply) && 'ticket' in reply) this.hear(reply as Reply);
    });
    for (const type of ['error', 'exit']) {
      listen(worker, type, (cause) => {
        if (worker === this.worker) this.fail(failureOf(cause));
      });
    }
    return worker;
  }

  private hear(reply: Reply): void {
    const { running } = this;
    this.hasAnswered = true;
    if (reply.ticket !== this.ticket || !running) return;
    if ('answer' in reply) this.held = running.start;
    if (!('progress' in reply)) {
      this.running = undefined;
      // An idle worker does not keep a Node program from ending.
      this.worker!.unref?.();
    }
    running.hear(reply);
  }

  private fail(error: unknown): void {
    const { running } = this;
    this.close();
    running?.fail(error);
  }
}

/** A page may only if it is isolated from other sites. Outside a browser, there is no such flag. */
function canShareMemory(): boolean {
  const { crossOriginIsolated } = globalThis as { crossOriginIsolated?: boolean };
  return typeof SharedArrayBuffer === 'function' && crossOriginIsolated !== false;
}

function failureOf(cause: unknown): DraughtsError {
  const text = typeof cause === 'string' ? cause : 'it ended or could not be loaded';
  const detail = cause instanceof Error ? cause.message : text;
  return new DraughtsError('worker-failed', `The worker failed: ${detail}`, { cause });
}
