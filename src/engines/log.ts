/** The `onLine` option, in either protocol. */
export type LineLog = (line: string, direction: 'sent' | 'received') => void;

/** Wraps a user's hook so that it cannot break a game. Its first failure becomes a process warning. */
export function safeLog(onLine: ((...entry: Parameters<LineLog>) => unknown) | undefined): LineLog {
  let hasWarned = false;
  const warn = (cause: unknown): void => {
    if (hasWarned) return;
    hasWarned = true;
    const reason = cause instanceof Error ? `: ${cause.message}` : '';
    const warning = new Error(`options.onLine threw${reason}`, { cause });
    process.emitWarning(Object.assign(warning, { name: 'DraughtsWarning' }));
  };
  return (line, direction) => {
    try {
      const result = onLine?.(line, direction);
      if (result instanceof Promise) result.catch(warn);
    } catch (error) {
      warn(error);
    }
  };
}
