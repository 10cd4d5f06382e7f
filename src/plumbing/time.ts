/** Milliseconds from some fixed moment. A bare JavaScript engine, such as Hermes, has only `Date`. */
export function now(): number {
  return typeof performance === 'undefined' ? Date.now() : performance.now();
}

/** Lets timers and events run. A hidden page holds back a timer for a second or more, but not a message. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === 'undefined') {
      setTimeout(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(0);
  });
}
