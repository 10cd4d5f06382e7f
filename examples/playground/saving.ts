import type { Position } from 'draughtskit';
import type { Desk } from './desk.js';
import { dialog, field, on, write } from './page.js';

/** A text box stalls on much more. */
const MOST_SHOWN = 100_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** The Save dialog. `shown` gives the position on the board. */
export function wireSaving(desk: Desk, shown: () => Position | undefined): void {
  const texts = { pdn: () => desk.viewer.toPdn(), fen: () => `${shown()?.toJSON() ?? ''}\n` };

  function draw(): void {
    const pdn = texts.pdn();
    const isCut = pdn.length > MOST_SHOWN;
    write(
      'pdn-label',
      isCut
        ? 'The start of the games (PDN); the buttons save them all'
        : 'All moves and comments (PDN)',
    );
    field('pdn').value = pdn.slice(0, MOST_SHOWN);
    field('fen').value = texts.fen().trim();
  }

  on('save', 'click', () => {
    draw();
    write('saved', '');
    dialog('save-dialog').showModal();
  });
  desk.onChange(() => {
    if (dialog('save-dialog').open) draw();
  });
  for (const format of ['pdn', 'fen'] as const) {
    const done = (message: string): void => {
      write('saved', message);
      if (format === 'pdn') desk.change({ isUnsaved: false });
    };
    on(`download-${format}`, 'click', () => {
      const name = format === 'pdn' ? 'game.pdn' : 'position.fen';
      download(name, texts[format]());
      done(`Downloaded as ${name}.`);
    });
    on(`copy-${format}`, 'click', async () => {
      try {
        await navigator.clipboard.writeText(texts[format]().trim());
        done('Copied.');
      } catch {
        field(format).select();
        write('saved', 'The browser would not copy it. The text is selected, for you to copy.');
      }
    });
  }
}
