import { liveGameFromJSON } from 'draughtskit/live';
import type { GameView } from '../view.js';
import { find, report, say } from './dom.js';
import { keep, kept } from './kept.js';
import { addressOf, type Link, urlOfGame } from './links.js';
import { LiveClient } from './live-client.js';
import { Round } from './round.js';
import { connectionText, invitationText, SEAT_TAKEN, side } from './wording.js';

/** The seat is taken by a press, since a link's preview or a mail scanner may also open the page. */
export function openInvitation(link: Link): void {
  const button = find('#join') as HTMLButtonElement;
  const maker = kept(link, 'maker');
  const client: LiveClient<GameView> = new LiveClient(urlOfGame(link), link.token, draw);

  function draw(): void {
    report(connectionText(client));
    const { view } = client;
    if (!view || button.disabled) return;
    if (!view.vacant || view.outcome) {
      // The guest may have joined in another tab.
      const own = kept(link, 'guest') ?? maker;
      if (own) void join(own);
      else enter(link, view.vacant ? '' : SEAT_TAKEN);
      return;
    }
    const live = liveGameFromJSON(view.live);
    say('#welcome p', invitationText(live, view.vacant, maker !== undefined));
    say('#join', maker ? 'Play both sides yourself' : `Play as ${side(view.vacant)}`);
    find('#welcome').hidden = false;
  }

  async function join(token: string): Promise<void> {
    button.disabled = true;
    say('#join', 'Joining…');
    const isSeated = await client.request('/join', { token }).catch(() => false);
    if (isSeated) enter({ id: link.id, token });
    else enter(link, SEAT_TAKEN);
  }

  function enter(own: Link, problem?: string): void {
    button.disabled = true;
    client.close();
    find('#welcome').hidden = true;
    history.replaceState(null, '', addressOf(own));
    new Round(own, problem).start();
  }

  button.addEventListener('click', () => {
    const token = kept(link, 'guest') ?? newToken();
    // Kept first, since the answer may be lost.
    keep(link, 'guest', token);
    history.replaceState(null, '', addressOf({ ...link, guest: token }));
    void join(token);
  });
  if (maker) {
    button.classList.remove('main');
    Object.assign(find('#back'), { hidden: false, href: addressOf({ id: link.id, token: maker }) });
  }
  client.follow();
  if (link.guest) void join(link.guest);
}

function newToken(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
