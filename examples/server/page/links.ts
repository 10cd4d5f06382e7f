// A token travels in a link's fragment, which a browser sends to no server.

export interface Link {
  readonly id: string;
  /** An open game has none. */
  readonly token: string;
  readonly isInvitation?: boolean;
}

export function addressOf({ id, token, isInvitation }: Link): string {
  return new URL(`#${id}/${token}${isInvitation ? '/join' : ''}`, location.href).href;
}

/** The game that this page's address names. */
export function linkedGame(): Link | undefined {
  const [id, token = '', purpose] = location.hash.slice(1).split('/');
  return id ? { id, token, isInvitation: purpose?.startsWith('join') } : undefined;
}

export function urlOfGame({ id }: Link): string {
  return new URL(`games/${encodeURIComponent(id)}`, location.href).href;
}

/** A guest's own token. It is kept, so that in this browser the invitation leads back to the seat. */
export function guestToken({ id }: Link): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  try {
    return (localStorage[`draughts-seat-${id}`] ??= token) as string;
  } catch {
    // Where storage is blocked, the seat is still in the page's address.
    return token;
  }
}
