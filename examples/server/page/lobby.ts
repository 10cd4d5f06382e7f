import { type Color, opponent, variantFromJSON, variants, variantToJSON } from 'draughtskit';
import { find, report, say } from './dom.js';
import { addressOf, type Link } from './links.js';
import { ask } from './live-client.js';
import { Round } from './round.js';

interface Created {
  readonly id: string;
  readonly tokens: Record<Color, string>;
}

const TIMEOUT = 10_000;

export function openLobby(): void {
  const form = find('#lobby') as HTMLFormElement;
  const button = find('#create') as HTMLButtonElement;
  const list = find('[name=variant]') as HTMLSelectElement;
  list.prepend(...variants.map(({ id, name }) => new Option(name, id)));
  list.value = 'international';
  form.hidden = false;
  showOwnFields();
  form.addEventListener('change', showOwnFields);
  // A browser puts back the earlier choices without a `change`.
  addEventListener('pageshow', showOwnFields);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    button.disabled = true;
    say('#create', 'Creating the game…');
    report('');
    void create(Object.fromEntries(new FormData(form)) as Record<string, string>)
      .then(enter, (error: unknown) => {
        report((error as Error).message.replace(/^timeControl/, 'The time control'));
      })
      .finally(() => {
        button.disabled = false;
        say('#create', 'Create the game');
      });
  });
}

/** Without loading the page again, which the network might not allow. */
function enter(link: Link): void {
  history.pushState(null, '', addressOf(link));
  find('#lobby').hidden = true;
  find('#new').hidden = false;
  scrollTo(0, 0);
  new Round(link).start();
}

/** A box for the player's own rules or time counts only while its list asks for it. */
function showOwnFields(): void {
  for (const box of document.querySelectorAll('fieldset')) {
    const list = find(`[name=${box.dataset.list!}]`) as HTMLSelectElement;
    box.hidden = box.disabled = list.value !== 'own';
  }
}

async function create(fields: Record<string, string>): Promise<Link> {
  const { variant, rules, timeControl, ownTime, draws } = fields;
  const color = fields.color as Color;
  const body = {
    variant: rules === undefined ? variant : variantToJSON(variantFromJSON(rules)),
    timeControl: ownTime?.trim() ?? timeControl,
    draws,
    private: true,
    invite: opponent(color),
  };
  // Tried only once, since a repeat would make a second game.
  const { id, tokens } = await ask<Created>('games', {
    body,
    signal: AbortSignal.timeout(TIMEOUT),
  });
  return { id, token: tokens[color] };
}
