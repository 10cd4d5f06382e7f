import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { variants } from 'draughtskit';
import { Refused, unavailable } from './refused.js';
import { TASKS } from './rulings.js';

type Tasks = typeof TASKS;

export interface Job<Task extends keyof Tasks = keyof Tasks> {
  /** The game's id. */
  readonly id: string;
  readonly task: Task;
  readonly args: Parameters<Tasks[Task]>;
}

/** Does a job. */
export type Referee = <Task extends keyof Tasks>(
  job: Job<Task>,
) => Promise<ReturnType<Tasks[Task]>>;

export type Reply =
  { result: unknown } | { refused: ConstructorParameters<typeof Refused> } | { fault: string };

const CHILD = new URL('referee-child.ts', import.meta.url);
const LONGEST_WAIT = 10_000;
const LONGEST_JOB = 20_000;
const COSTS_KEPT = 10_000;

/** Up to 10×10, diagonal captures have few routes. Any other game can take a second a position. */
const LIGHT_VARIANTS = new Set<unknown>(
  variants
    .filter(({ board }) => board.width * board.height <= 100)
    .filter(({ capture }) => [...capture.man, ...capture.king].every((way) => way.includes('-')))
    .map(({ id }) => id),
);

export function isLight(variant: unknown): boolean {
  return LIGHT_VARIANTS.has(variant);
}

export const refereeHere: Referee = async ({ task, args }) =>
  Promise.resolve(Reflect.apply(TASKS[task], undefined, args) as never);

/** Does one job at a time in a child process, where none can hold up the server or fill its memory. */
export function refereeApart(startChild: () => ChildProcess = () => fork(CHILD)): Referee {
  const waiting = new Set<{ id: string; start: () => void }>();
  /** How long each game's last job took. The cheapest game that waits goes next. */
  const costs = new Map<string, number>();
  let child: ChildProcess | undefined;
  let isBusy = false;

  function waitForTurn(id: string): Promise<void> {
    return new Promise((start, reject) => {
      const turn = { id, start };
      waiting.add(turn);
      const giveUp = (): void => {
        if (waiting.delete(turn)) reject(unavailable('busy'));
      };
      setTimeout(giveUp, LONGEST_WAIT).unref();
    });
  }

  function startNext(): void {
    const costOf = ({ id }: { id: string }): number => costs.get(id) ?? 0;
    const [next] = [...waiting].sort((one, other) => costOf(one) - costOf(other));
    isBusy = next !== undefined && waiting.delete(next);
    next?.start();
  }

  return async (job) => {
    if (isBusy) await waitForTurn(job.id);
    isBusy = true;
    const started = performance.now();
    if (!child?.connected || child.killed) child = startChild();
    const reply = await ask(child, job).finally(() => {
      if (costs.size >= COSTS_KEPT) costs.clear();
      costs.set(job.id, performance.now() - started);
      startNext();
    });
    if ('result' in reply) return reply.result as never;
    throw 'fault' in reply ? new Error(reply.fault) : new Refused(...reply.refused);
  };
}

async function ask(child: ChildProcess, job: Job): Promise<Reply> {
  const wait = new AbortController();
  const giveUp = (cause: string): void => {
    wait.abort(cause);
  };
  const timer = setTimeout(giveUp, LONGEST_JOB, `It took over ${LONGEST_JOB} ms`);
  const onExit = (): void => {
    giveUp('Its process ended');
  };
  try {
    child.once('exit', onExit).send(job);
    return ((await once(child, 'message', { signal: wait.signal })) as [Reply])[0];
  } catch (error) {
    const cause = String(wait.signal.reason ?? error);
    console.error(`The referee gave no answer for the game ${job.id}: ${cause}`);
    child.kill('SIGKILL');
    throw unavailable('busy');
  } finally {
    clearTimeout(timer);
    child.off('exit', onExit);
  }
}
