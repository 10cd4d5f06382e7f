import { GameTree } from 'draughtskit';
import { copy, dialog, element, field, on, write } from '../page.js';
import type { Setup } from '../setup.js';
import type { Desk } from '../work/desk.js';

/** A text box stalls on much more. */
const MOST_SHOWN = 100_000;

/** What is saved as PDN. */
type Scope = 'setup' | 'game' | 'all';

const LABELS: Record<Scope, string> = {
  setup: 'The position that you have set up, as a game (PDN)',
  game: 'The moves and comments of this game (PDN)',
  all: 'All moves and comments (PDN)',
};

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** The Save dialog. It saves what is on show: the games, one of them, or the position being set up. */
export class Saving {
  private scope: Scope = 'all';
  private texts = { pdn: '', fen: '' };

  constructor(
    private readonly desk: Desk,
    private readonly setup: Setup,
  ) {
    on('save', 'click', () => {
      field('scope').value = 'all';
      field('names-rules').checked = true;
      dialog('save-dialog').showModal();
      write('saved', '');
      this.draw();
    });
    for (const id of ['scope', 'names-rules']) {
      on(id, 'change', () => {
        write('saved', '');
        this.draw();
      });
    }
    desk.onChange(this.draw.bind(this));
    for (const format of ['pdn', 'fen'] as const) {
      on(`download-${format}`, 'click', () => {
        const name = format === 'pdn' ? 'game.pdn' : 'position.fen';
        download(name, this.texts[format]);
        write('saved', `Downloaded as ${name}.`);
        this.noteSaved(format);
      });
      on(`copy-${format}`, 'click', async () => {
        if (await copy(this.texts[format].trim(), format, 'saved')) this.noteSaved(format);
      });
    }
  }

  private noteSaved(format: 'pdn' | 'fen'): void {
    if (format === 'pdn' && this.scope === 'all') this.desk.change({ isUnsaved: false });
  }

  private draw(): void {
    if (!dialog('save-dialog').open) return;
    const { viewer, work } = this.desk;
    const isSetup = work.mode === 'setup';
    const position = isSetup ? this.setup.position : viewer.node?.position;
    const hasChoice = !isSetup && viewer.gameCount > 1;
    this.scope = isSetup ? 'setup' : hasChoice ? (field('scope').value as Scope) : 'all';
    const game = this.scope === 'game' ? viewer.game : undefined;
    const asRead = isSetup
      ? new GameTree(position!.variant, { position }).toPdn()
      : viewer.toPdn({ game });
    // Unnamed, the chosen rules would be lost. But Open suggests some, so the user has the last word.
    const named = isSetup ? asRead : viewer.toPdn({ game, confirmVariant: true });
    const pdn = field('names-rules').checked ? named : asRead;
    this.texts = { pdn, fen: `${position?.toJSON() ?? ''}\n` };

    element('scope-label').hidden = !hasChoice;
    element('names-rules-label').hidden = named === asRead;
    write('names-rules-text', `Save as ${viewer.variant?.name}, where the text named no rules`);
    const cut = pdn.length > MOST_SHOWN ? '. Only the start is shown here.' : '';
    write('pdn-label', LABELS[this.scope] + cut);
    field('pdn').value = pdn.slice(0, MOST_SHOWN);
    field('fen').value = this.texts.fen.trim();
  }
}
