import { defineBoard } from 'draughtskit/ui';
import { find, report } from './dom.js';
import { linkedGame } from './links.js';
import { openLobby } from './lobby.js';
import { openRound } from './round.js';

defineBoard();
addEventListener('hashchange', () => {
  location.reload();
});

const game = linkedGame();
find('#new').hidden = !game;
if (game) openRound(game.id, game.token).catch(report);
else openLobby();
