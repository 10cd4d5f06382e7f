import type { Link } from './links.js';
import type { Unsent } from './live-client.js';

/** What this browser remembers of a game. Where storage is blocked, that is nothing. */
interface Kept {
  /** This and `guest` are tokens, by which an invitation leads back to a seat. */
  maker: string;
  guest: string;
  /** By the token of the seat. */
  [unsent: `unsent-${string}`]: Unsent[];
}

export function kept<Name extends keyof Kept>({ id }: Link, name: Name): Kept[Name] | undefined {
  try {
    const json = localStorage.getItem(`draughts-${id}-${name}`);
    return json ? (JSON.parse(json) as Kept[Name]) : undefined;
  } catch {
    return undefined;
  }
}

export function keep<Name extends keyof Kept>({ id }: Link, name: Name, value?: Kept[Name]): void {
  try {
    if (value) localStorage.setItem(`draughts-${id}-${name}`, JSON.stringify(value));
    else localStorage.removeItem(`draughts-${id}-${name}`);
  } catch {
    // The game goes on, and the seat is still in the page's address.
  }
}
