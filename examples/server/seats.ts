import { createHash, createHmac, randomBytes } from 'node:crypto';
import { type Color, opponent } from 'draughtskit';
import { Refused } from './refused.js';

export type Seat = Color | 'spectator';

/** Only digests of tokens, so that a leaked database gives no player's seat away. */
export interface Seats extends Partial<Record<Color, string>> {
  /** Only in a game that an earlier release stored. */
  readonly spectator?: string;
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

/** Follows from a secret, so it need not be stored, and does not give that secret away. */
function passFrom(secret: string, purpose: keyof Passes): string {
  return createHmac('sha256', secret).update(purpose).digest('base64url');
}

/** From the digest, so that any stored game has one. It shows no more than the stored game does. */
function spectatorTokenOf(seats: Seats, color: Color | undefined): string | undefined {
  const digest = color && seats[color];
  return digest && passFrom(digest, 'spectatorToken');
}

function playerWith(seats: Seats, token: string): Color | undefined {
  return COLORS.find((color) => seats[color] === digestOf(token));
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
  const second = other
    ? { black: digestOf(other) }
    : { invitation: digestOf(passFrom(token, 'invitation')) };
  const seats = { [color]: digestOf(token), ...second };
  return { seats, tokens: { black: other, [color]: token }, ...passesOf(seats, token) };
}

/** The seat that waits for an invited player, if any. */
export function vacancyIn(seats: Seats | undefined): Color | undefined {
  return seats && COLORS.find((color) => !seats[color]);
}

export function passesOf(seats: Seats, token: string): Passes {
  const inviting = passFrom(token, 'invitation');
  const isInviting = vacancyIn(seats) && seats.invitation === digestOf(inviting);
  return {
    spectatorToken: spectatorTokenOf(seats, playerWith(seats, token)),
    invitation: isInviting ? inviting : undefined,
  };
}

/**
 * Seats the holder of the invitation under a token of their own making, which whoever invited them
 * never sees. A token that has a seat already gives back the same `seats`.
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
  if (playerWith(seats, token)) return seats;
  const vacancy = vacancyIn(seats);
  if (vacancy) return { ...seats, [vacancy]: digestOf(token) };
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
  const player = playerWith(seats, token);
  if (player) return player;
  const given = COLORS.flatMap((color) => spectatorTokenOf(seats, color) ?? []).map(digestOf);
  const isWatching = [...given, seats.spectator, seats.invitation].includes(digestOf(token));
  return isWatching ? 'spectator' : undefined;
}

function unknownAsker(code: string, message: string, fault: string = ''): Refused {
  const headers = { 'WWW-Authenticate': `Bearer realm="games"${fault}` };
  return new Refused(401, code, message, { headers });
}
