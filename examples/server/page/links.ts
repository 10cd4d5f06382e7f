// A token travels in a link's fragment, which a browser sends to no server.

export interface Link {
  readonly id: string;
  /** An open game has none. */
  readonly token: string;
  readonly isInvitation?: boolean;
  /** The token under which a guest has asked for the seat, until the server answers. */
  readonly guest?: string;
}

export function addressOf({ id, token, isInvitation, guest }: Link): string {
  const parts = [id, token, isInvitation && 'join', guest].filter(Boolean);
  return new URL(`#${parts.join('/')}`, location.href).href;
}

/** The game that this page's address names. */
export function linkedGame(): Link | undefined {
  const [id, token = '', purpose, guest] = location.hash.slice(1).split('/');
  return id ? { id, token, isInvitation: purpose?.startsWith('join'), guest } : undefined;
}

export function urlOfGame({ id }: Link): string {
  return new URL(`games/${encodeURIComponent(id)}`, location.href).href;
}
