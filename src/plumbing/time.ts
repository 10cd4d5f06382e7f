/** Milliseconds from some fixed moment. A bare JavaScript engine, such as Hermes, has only `Date`. */
export function now(): number {
  return typeof performance === 'undefined' ? Date.now() : performance.now();
}
