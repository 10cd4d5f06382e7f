import { type Color, opponent, variantFromJSON, variants, variantToJSON } from 'draughtskit';
import { request } from './api.js';
import { find, report } from './dom.js';
import { keepInvitations, linkTo } from './links.js';

interface Created {
  readonly id: string;
  readonly tokens: Record<Color, string>;
  readonly spectatorToken: string;
}

export function openLobby(): void {
  const form = find('#lobby') as HTMLFormElement;
  const list = find('[name=variant]') as HTMLSelectElement;
  list.append(...variants.map(({ id, name }) => new Option(name, id)));
  list.value = 'international';
  form.hidden = false;
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    create(Object.fromEntries(new FormData(form)) as Record<string, string>).catch(report);
  });
}

async function create(fields: Record<string, string>): Promise<void> {
  const { variant, rules = '', timeControl = '', draws } = fields;
  const color = fields.color as Color;
  const { id, tokens, spectatorToken } = await request<Created>('games', undefined, {
    variant: rules.trim() ? variantToJSON(variantFromJSON(rules)) : variant,
    timeControl: timeControl.trim(),
    draws,
    private: true,
  });
  const link = linkTo(id, tokens[color]);
  keepInvitations(link, {
    opponent: linkTo(id, tokens[opponent(color)]),
    spectator: linkTo(id, spectatorToken),
  });
  location.href = link;
}
