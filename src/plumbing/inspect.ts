/** Names the method by which Node, Deno and Bun ask a value how `console.log` should show it. */
export const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

/**
 * Has `console.log` show a class's instances as text. Call it where they are made: a bundler cannot
 * drop an unused class that declares such a method itself.
 */
export function logAs<Value extends object>(
  prototype: Value,
  textOf: (value: Value) => string,
): void {
  if (INSPECT in prototype) return;
  Object.defineProperty(prototype, INSPECT, {
    value(this: Value): unknown {
      return this === prototype ? this : textOf(this);
    },
  });
}
