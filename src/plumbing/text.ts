const SHOWN_LENGTH = 40;

/** Shows any value briefly in a message, without running any of its code. */
export function show(value: unknown, maxLength: number = SHOWN_LENGTH): string {
  if (typeof value === 'string') {
    const quoted = JSON.stringify(
      value.length > maxLength ? `${value.slice(0, maxLength)}…` : value,
    );
    // JSON leaves the upper control characters, which a terminal obeys too.
    return quoted.replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
  }
  if (Array.isArray(value)) return 'an array';
  if (value instanceof Promise) return 'a promise';
  if (value === null || /^(?:number|boolean|undefined)$/.test(typeof value)) return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
