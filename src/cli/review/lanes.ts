/** So many jobs for each lane may be finished and waiting for an earlier one. */
const BACKLOG = 8;

/** Runs jobs side by side, one on each worker, and hands on their results in the order of the jobs. */
export class Lanes<Worker> {
  /** By worker: its own index, once it is free. */
  private readonly free: Promise<number>[];
  /** By job, for the latest: that it and all before it have been handed on. */
  private readonly handedOn: Promise<void>[] = [];

  /** The first failure aborts the controller, with that as the reason. Nothing is handed on after an abort. */
  constructor(
    private readonly workers: readonly Worker[],
    private readonly controller: AbortController,
  ) {
    this.free = workers.map((_, index) => Promise.resolve(index));
  }

  /** Resolves once the job has started. */
  async add<Result>(
    job: (worker: Worker) => Promise<Result>,
    handOn: (result: Result) => Promise<void>,
  ): Promise<void> {
    const { controller, handedOn } = this;
    const lane = await Promise.race(this.free);
    controller.signal.throwIfAborted();
    const result = job(this.workers[lane]!);
    this.free[lane] = Promise.allSettled([result]).then(() => lane);
    const handing = Promise.resolve(handedOn.at(-1)).then(async () => {
      const value = await result;
      if (!controller.signal.aborted) await handOn(value);
    });
    handedOn.push(
      handing.catch((error: unknown) => {
        controller.abort(error);
      }),
    );
    if (handedOn.length > BACKLOG * this.workers.length) await handedOn.shift();
  }

  /** Waits until nothing more will be handed on. */
  async settle(): Promise<void> {
    await this.handedOn.at(-1);
  }

  /** As `settle`, but throws if it was aborted. */
  async finish(): Promise<void> {
    await this.settle();
    this.controller.signal.throwIfAborted();
  }
}
