import levenshtein from 'fast-levenshtein';
import type { Context } from 'hono';
import { Refused } from './refused.js';

export type Body = Record<string, unknown>;

/** A request's JSON. A field that was dropped unseen could make a private game open, so none is. */
export async function bodyOf(c: Context, fields: readonly string[]): Promise<Body> {
  const body = await c.req
    .text()
    .then((text): unknown => JSON.parse(text || '{}'))
    .catch(() => undefined);
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Refused(400, 'invalid-argument', 'The body must be a JSON object');
  }
  const unknown = Object.keys(body).filter((name) => !fields.includes(name));
  if (unknown.length === 0) return body as Body;
  const faults = unknown.slice(0, 5).map((name) => {
    const likely = fields.find((field) => isSlipFor(field, name));
    const question = likely ? `: did you mean "${likely}"?` : '.';
    return `There is no field ${JSON.stringify(name)}${question}`;
  });
  const message = `${faults.join(' ')} This request takes ${fields.join(', ')}.`;
  throw new Refused(400, 'unknown-field', message);
}

function isSlipFor(field: string, name: string): boolean {
  const slips = field.length > 4 ? 2 : 1;
  return levenshtein.get(field.toLowerCase(), name.toLowerCase()) <= slips;
}
