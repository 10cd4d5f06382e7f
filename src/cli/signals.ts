const SIGNAL_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

/** Until the result is called, a signal to stop calls `handle` with the exit code for it, and ends nothing. */
export function onInterrupt(handle: (exitCode: number) => void): () => void {
  const signals = Object.keys(SIGNAL_CODES);
  const listener = (signal: keyof typeof SIGNAL_CODES): void => {
    handle(SIGNAL_CODES[signal]);
  };
  for (const signal of signals) process.on(signal, listener);
  return () => {
    for (const signal of signals) process.off(signal, listener);
  };
}
