import { bytesIn, mustBe } from '../../plumbing/checks.js';
import { checkVariant } from '../rules/check-variant.js';
import type { Variant } from '../rules/variant.js';
import { damagedBytes, readBytes } from './bytes.js';
import { Position } from './position.js';

/**
 * Restores a position from {@link Position.toBytes}. Throws `invalid-bytes` if they are damaged or
 * of another variant.
 */
export function positionFromBytes<V extends Variant>(
  variant: V,
  bytes: Uint8Array | ArrayBuffer,
): Position<V> {
  checkVariant(variant);
  const given = bytesIn(bytes);
  if (!given) throw mustBe('The bytes', 'a Uint8Array', bytes);
  const position = Position.fromSetup(variant, readBytes(variant, given));
  // Only one string of bytes stands for a position, so this checks every one, and the checksum.
  if (String(position.toBytes()) === String(given)) return position;
  throw damagedBytes(variant);
}
