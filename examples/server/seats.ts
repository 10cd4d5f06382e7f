import { createHash, randomBytes } from 'node:crypto';
import type { Color } from 'draughtskit';
import { Refused } from './refused.js';

export type Seat = Color | 'spectator';

/** A digest of each seat's token, so that a leaked database gives no seat away. */
export type Seats = Partial<Record<Seat, string>>;

const SEATS = ['white', 'black', 'spectator'] as const;

function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function createSeats(): {
  seats: Seats;
  tokens: Record<Color, string>;
  spectatorToken: string;
} {
  const newToken = (): string => randomBytes(32).toString('base64url');
  const [white, black, spectator] = [newToken(), newToken(), newToken()];
  return {
    seats: { white: digestOf(white), black: digestOf(black), spectator: digestOf(spectator) },
    tokens: { white, black },
    spectatorToken: spectator,
  };
}

export function bearerToken(authorization: string = ''): string | undefined {
  return /^Bearer (\S+)$/i.exec(authorization)?.[1];
}

/** The seat that a token opens. Comparing digests leaks nothing of a token. */
export function seatOf(seats: Seats, token: string | undefined): Seat {
  if (!token) throw unknownAsker('no-token', 'This game is private. Open it by your own link.');
  const digest = digestOf(token);
  const seat = SEATS.find((name) => seats[name] === digest);
  if (seat) return seat;
  const message = 'This link does not open this game. Check that you copied all of it.';
  throw unknownAsker('wrong-token', message, ', error="invalid_token"');
}

function unknownAsker(code: string, message: string, fault: string = ''): Refused {
  const headers = { 'WWW-Authenticate': `Bearer realm="games"${fault}` };
  return new Refused(401, code, message, { headers });
}
