import { createHash, randomBytes } from 'node:crypto';
import type { Color } from 'draughtskit';
import { Refused } from './refused.js';

/** A digest of each seat's token, so that a leaked database gives no seat away. */
export type Seats = Record<Color, string>;

function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function createSeats(): { seats: Seats; tokens: Record<Color, string> } {
  const [white, black] = [
    randomBytes(32).toString('base64url'),
    randomBytes(32).toString('base64url'),
  ];
  return { seats: { white: digestOf(white), black: digestOf(black) }, tokens: { white, black } };
}

/** The seat that an `Authorization` header opens. Comparing digests leaks nothing of a token. */
export function seatOf(seats: Seats, authorization: string | undefined): Color {
  const token = /^Bearer (\S+)$/i.exec(authorization ?? '')?.[1];
  if (!token) {
    throw new Refused(401, 'no-token', 'This game is private: send Authorization: Bearer TOKEN');
  }
  const digest = digestOf(token);
  if (digest === seats.white) return 'white';
  if (digest === seats.black) return 'black';
  throw new Refused(403, 'wrong-token', 'The token is for neither seat of this game');
}
