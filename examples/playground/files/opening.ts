import { dialog, field, on, write } from '../page.js';
import { listRules } from '../rules/list.js';
import { variantOf, withHouse } from '../rules/rules.js';
import type { Desk } from '../work/desk.js';
import type { Source } from '../work/work.js';
import { faultIn } from './reading.js';

const LARGEST_FILE = 100_000_000;

/** The Open dialog. What cannot be opened leaves the games, and the text, as they were. */
export function wireOpening(desk: Desk): void {
  async function open(source: Source): Promise<void> {
    const variant = field('open-variant').value;
    const fault = faultIn(source, variantOf(variant));
    write('open-error', fault ?? '');
    if (fault || !(await desk.mayReplaceGames())) return;
    dialog('open-dialog').close();
    const isPasted = typeof source === 'string';
    desk.change({ mode: 'analyse' });
    await desk.open({
      pdn: source,
      variant,
      isOpened: true,
      // A file is still on the disk, but pasted text may be the only copy.
      isUnsaved: isPasted,
      ...(isPasted && { pasted: '' }),
    });
    desk.change({ houses: withHouse(desk.work.houses, field('variant').value) });
    desk.viewer.focus({ preventScroll: true });
  }

  on('open', 'click', () => {
    const shown = field('variant').value;
    listRules('open-variant', withHouse(desk.work.houses, shown));
    field('open-variant').value = shown;
    write('open-error', '');
    dialog('open-dialog').showModal();
  });
  on('pasted', 'input', () => {
    desk.change({ pasted: field('pasted').value });
  });
  on('open-pasted', 'click', () => open(field('pasted').value));
  on('file', 'change', async () => {
    const file = field('file').files?.[0];
    if (!file) return;
    const bytes =
      file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => undefined);
    // So that the same file can be chosen again.
    field('file').value = '';
    if (bytes) await open(new Uint8Array(bytes));
    else write('open-error', `${file.name} is over 100 MB, or could not be read.`);
  });
  desk.onChange(() => {
    if (field('pasted').value !== desk.work.pasted) field('pasted').value = desk.work.pasted;
  });
}
