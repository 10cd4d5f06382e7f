import { defineBoard } from 'draughtskit/ui';
import { find, report } from './dom.js';
import { addressOf, guestToken, type Link, linkedGame, urlOfGame } from './links.js';
import { LiveClient } from './live-client.js';
import { openLobby } from './lobby.js';
import { Round } from './round.js';
import { connectionText } from './wording.js';

/** Trades an invitation for a seat. Whoever comes too late watches, and is told why. */
async function join(link: Link): Promise<void> {
  const client: LiveClient = new LiveClient(urlOfGame(link), link.token, () => {
    report(connectionText(client));
  });
  const own = { id: link.id, token: guestToken(link) };
  try {
    await client.request('/join', { token: own.token });
  } catch (error) {
    new Round(link, (error as Error).message).start();
    return;
  }
  history.replaceState(null, '', addressOf(own));
  new Round(own).start();
}

defineBoard();
addEventListener('hashchange', () => {
  location.reload();
});

const link = linkedGame();
find('#new').hidden = !link;
if (!link) openLobby();
else if (link.isInvitation) void join(link);
else new Round(link).start();
