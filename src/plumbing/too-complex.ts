import { DraughtsError } from './errors.js';

export function isTooComplex(error: unknown): error is DraughtsError {
  return error instanceof DraughtsError && error.code === 'too-complex';
}
