import type { Color } from '../core/index.js';

/** In English. */
export function sideName(color: Color): string {
  return color === 'white' ? 'White' : 'Black';
}
