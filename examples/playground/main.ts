import {
  type Color,
  DraughtsError,
  Game,
  gameFromPdn,
  getVariant,
  parsePdn,
  type Variant,
  variants,
} from 'draughtskit';
import { chooseMove } from 'draughtskit/search';
import { Table } from './table.js';

const LEVEL = 5;
const REPLY_DELAY_MS = 300;

const element = (id: string): HTMLElement => document.getElementById(id)!;
const field = (id: string): HTMLInputElement => element(id) as HTMLInputElement;
const chosenVariant = (): Variant => getVariant(field('variant').value);

element('variant').append(...variants.map(({ id, name }) => new Option(name, id)));
let table = new Table(new Game(chosenVariant()));
let bottom: Color = table.game.turn;
let reply: number | undefined;

function isComputersTurn(): boolean {
  return !table.game.outcome && field('computer').value === table.game.turn;
}

function statusOf({ outcome, turn }: Game): string {
  const name = (color: Color): string => (color === 'white' ? 'White' : 'Black');
  if (!outcome) return `${name(turn)} to move`;
  return `${outcome.winner ? `${name(outcome.winner)} wins` : 'Draw'}: ${outcome.reason.replaceAll('-', ' ')}`;
}

function render(message: string = ''): void {
  const { game } = table;
  element('board').innerHTML = table.draw(bottom);
  element('status').textContent = statusOf(game);
  element('message').textContent = message;
  element('claim').hidden = !game.canClaimDraw;
  element('counts').replaceChildren(
    ...game.drawCounts.map(({ description, pliesLeft }) =>
      Object.assign(document.createElement('li'), {
        textContent: `Draw after ${description}: ${pliesLeft} left`,
      }),
    ),
  );
  field('variant').value = game.variant.id;
  field('fen').value = game.toFen();
  field('pdn').value = game.toPdn();

  clearTimeout(reply);
  if (isComputersTurn()) reply = window.setTimeout(playComputersMove, REPLY_DELAY_MS);
}

function playComputersMove(): void {
  table.game.play(chooseMove(table.game, { level: LEVEL })!);
  table.route = [];
  render();
}

/** An action that is refused leaves the page as it was, typed text included. */
function on(id: string, type: string, action: (event: Event) => unknown): void {
  element(id).addEventListener(type, (event) => {
    try {
      const message = action(event);
      render(typeof message === 'string' ? message : '');
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      element('message').textContent = error.message;
    }
  });
}

function start(game: Game): void {
  table = new Table(game);
  bottom = game.variant.firstPlayer;
}

on('board', 'click', ({ target }) => {
  const square = (target as Element).closest('[data-square]')?.getAttribute('data-square');
  return square && !isComputersTurn() ? table.click(Number(square)) : undefined;
});
on('undo', 'click', () => {
  if (table.route.length > 0) table.route = [];
  else if (table.game.undo() && isComputersTurn()) table.game.undo();
});
on('flip', 'click', () => void (bottom = bottom === 'white' ? 'black' : 'white'));
on('claim', 'click', () => {
  table.game.claimDraw();
});
on('resign', 'click', () => {
  table.game.resign(table.game.turn);
});
on('new', 'click', () => {
  start(new Game(chosenVariant()));
});
on('variant', 'change', () => {
  start(new Game(chosenVariant()));
});
on('computer', 'change', () => undefined);
on('load-fen', 'click', () => {
  start(new Game(chosenVariant(), { fen: field('fen').value }));
});
on('load-pdn', 'click', () => {
  const pdn = field('pdn').value;
  start(gameFromPdn(pdn));
  return parsePdn(pdn)[0]?.problems[0]?.message;
});
for (const id of ['fen', 'pdn']) {
  element(`copy-${id}`).addEventListener('click', () => {
    field(id).select();
    void navigator.clipboard.writeText(field(id).value);
  });
}
render();
