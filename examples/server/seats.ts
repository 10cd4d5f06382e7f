import { createHash, createHmac, randomBytes } from 'node:crypto';
import { type Color, opponent } from 'draughtskit';
import { Refused } from './refused.js';

export type Seat = Color | 'spectator';

/** Only digests of tokens, so that a leaked database gives no seat away. */
export interface Seats extends Partial<Record<Color, string>> {
  readonly spectator?: string | readonly string[];
  /** Opens the seat that has no digest yet, once. Before and after, it only watches. */
  readonly invitation?: string;
}

/** The tokens that are a player's to give away. */
export interface Passes {
  readonly spectatorToken?: string;
  readonly invitation?: string;
}

const COLORS = ['white', 'black'] as const;

function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Follows from a player's token, so it need not be stored, and does not give that token away. */
function passFrom(token: string, purpose: keyof Passes): string {
  return createHmac('sha256', token).update(purpose).digest('base64url');
}

function withPlayer(seats: Seats, color: Color, token: string): Seats {
  const spectator = [seats.spectator ?? [], digestOf(passFrom(token, 'spectatorToken'))].flat();
  return { ...seats, [color]: digestOf(token), spectator };
}

/** A token for each player, except one who is invited and will bring their own. */
export function createSeats(
  invited?: unknown,
): Passes & { seats: Seats; tokens: Partial<Record<Color, string>> } {
  if (invited !== undefined && invited !== 'white' && invited !== 'black') {
    throw new Refused(400, 'invalid-argument', 'invite must be "white" or "black"');
  }
  const newToken = (): string => randomBytes(32).toString('base64url');
  const [color, token] = [opponent(invited ?? 'black'), newToken()];
  const other = invited ? undefined : newToken();
  const seats = other
    ? withPlayer(withPlayer({}, color, token), 'black', other)
    : withPlayer({ invitation: digestOf(passFrom(token, 'invitation')) }, color, token);
  return { seats, tokens: { black: other, [color]: token }, ...passesOf(seats, token) };
}

/** The seat that waits for an invited player, if any. */
export function vacancyIn(seats: Seats | undefined): Color | undefined {
  return seats && COLORS.find((color) => !seats[color]);
}

export function passesOf(seats: Seats, token: string): Passes {
  const [watching, inviting] = [passFrom(token, 'spectatorToken'), passFrom(token, 'invitation')];
  const isInviting = vacancyIn(seats) && seats.invitation === digestOf(inviting);
  return {
    spectatorToken: findSeat(seats, watching) && watching,
    invitation: isInviting ? inviting : undefined,
  };
}

/**
 * Seats the holder of the invitation under a token of their own making, which whoever invited them
 * never sees. A repeat gives back the same `seats`.
 */
export function joined(seats: Seats | undefined, invitation: string = '', token?: unknown): Seats {
  if (typeof token !== 'string' || !/^[\w-]{32,128}$/.test(token)) {
    const message = 'token must be 32 to 128 random letters, digits, - and _';
    throw new Refused(400, 'invalid-argument', message);
  }
  if (seats) seatOf(seats, invitation);
  if (seats?.invitation !== digestOf(invitation)) {
    throw new Refused(403, 'not-invited', 'This link is not an invitation to play');
  }
  const vacancy = vacancyIn(seats);
  if (vacancy) return withPlayer(seats, vacancy, token);
  if (COLORS.some((color) => seats[color] === digestOf(token))) return seats;
  throw new Refused(409, 'seat-taken', 'This invitation has been used, so you can only watch');
}

export function bearerToken(authorization: string = ''): string | undefined {
  return /^Bearer (\S+)$/i.exec(authorization)?.[1];
}

/** The seat that a token opens. Comparing digests leaks nothing of a token. */
export function seatOf(seats: Seats, token: string | undefined): Seat {
  if (!token) throw unknownAsker('no-token', 'This game is private. Open it by your own link.');
  const seat = findSeat(seats, token);
  if (seat) return seat;
  const message = 'This link does not open this game. Check that you copied all of it.';
  throw unknownAsker('wrong-token', message, ', error="invalid_token"');
}

function findSeat(seats: Seats, token: string): Seat | undefined {
  const digest = digestOf(token);
  const isWatching = [seats.spectator, seats.invitation].flat().includes(digest);
  return COLORS.find((color) => seats[color] === digest) ?? (isWatching ? 'spectator' : undefined);
}

function unknownAsker(code: string, message: string, fault: string = ''): Refused {
  const headers = { 'WWW-Authenticate': `Bearer realm="games"${fault}` };
  return new Refused(401, code, message, { headers });
}
