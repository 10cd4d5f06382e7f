import { defineBoard } from 'draughtskit/ui';
import { find } from './dom.js';
import { openInvitation } from './invitation.js';
import { linkedGame } from './links.js';
import { openLobby } from './lobby.js';
import { Round } from './round.js';

defineBoard();
addEventListener('hashchange', () => {
  location.reload();
});

const link = linkedGame();
find('#new').hidden = !link;
if (!link) openLobby();
else if (link.isInvitation) openInvitation(link);
else new Round(link).start();
