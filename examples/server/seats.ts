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
  if (!token) {
    throw new Refused(401, 'no-token', 'This game is private: send Authorization: Bearer TOKEN', {
      headers: { 'WWW-Authenticate': 'Bearer realm="games"' },
    });
  }
  const digest = digestOf(token);
  const seat = SEATS.find((name) => seats[name] === digest);
  if (seat) return seat;
  throw new Refused(403, 'wrong-token', 'The token is for neither seat of this game');
}
