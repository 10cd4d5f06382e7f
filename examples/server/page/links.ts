// A token travels in a link's fragment, which a browser sends to no server.

/** The links that the maker of a game hands out. */
export interface Invitations {
  readonly opponent: string;
  readonly spectator: string;
}

export function linkTo(id: string, token: string): string {
  return new URL(`#${id}/${token}`, location.href).href;
}

/** The game that this page's address names. An open game has no token. */
export function linkedGame(): { id: string; token?: string } | undefined {
  const [id, token] = location.hash.slice(1).split('/');
  return id ? { id, token } : undefined;
}

/** Kept out of the maker's own link, which would then give away both seats. */
export function keepInvitations(link: string, invitations: Invitations): void {
  sessionStorage.setItem(link, JSON.stringify(invitations));
}

export function keptInvitations(): Invitations | null {
  return JSON.parse(sessionStorage.getItem(location.href) ?? 'null') as Invitations | null;
}
