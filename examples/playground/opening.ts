import { DraughtsError, GameTree, getVariant, parsePdn, type Variant } from 'draughtskit';
import { defaultWords } from 'draughtskit/ui';
import type { Desk } from './desk.js';
import { dialog, field, listVariants, on, write } from './page.js';

const ONE_FEN = /^(\[FEN\s*"[^"]*"\s*\]|[WB]\s*:.*)$/i;
/** A file shows within so many characters whether it holds games. */
const SAMPLE_LENGTH = 50_000;
const LARGEST_FILE = 100_000_000;

type Source = string | Uint8Array;

/** What to open, or else why nothing can be. */
function examine(
  source: Source,
  variant: Variant,
): { games: GameTree | Source } | { fault: string } {
  const sample = source.slice(0, SAMPLE_LENGTH);
  const text = (typeof sample === 'string' ? sample : new TextDecoder().decode(sample)).trim();
  if (text === '') return { fault: 'There is nothing to open.' };
  if (ONE_FEN.test(text)) {
    try {
      return { games: new GameTree(variant, { fen: text }) };
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      return { fault: `This is not a position of ${variant.name}. ${error.message}.` };
    }
  }
  const games = parsePdn(sample, { preferredVariant: variant });
  const errors = games.map(({ problems, start, moves }) =>
    moves.length > 0 ? undefined : problems.find(({ severity }) => severity === 'error' || !start),
  );
  if (errors.includes(undefined)) return { games: source };
  const [first] = games.flatMap(({ problems }) =>
    problems.filter(({ severity }) => severity === 'error'),
  );
  const problem = first ?? errors[0];
  return {
    fault: problem
      ? defaultWords.pdnProblem(problem, undefined)
      : 'No game was found in this text.',
  };
}

/** The Open dialog. What cannot be opened leaves the games, and the text, as they were. */
export function wireOpening(desk: Desk): void {
  async function open(source: Source): Promise<void> {
    const variant = getVariant(field('open-variant').value);
    const found = examine(source, variant);
    write('open-error', 'fault' in found ? found.fault : '');
    if ('fault' in found || !(await desk.mayReplaceGames())) return;
    dialog('open-dialog').close();
    const isPasted = typeof source === 'string';
    desk.change({ mode: 'analyse', awaited: undefined });
    // A file is still on the disk, but pasted text may be the only copy.
    await desk.open(found.games, {
      variant: variant.id,
      isUnsaved: isPasted,
      ...(isPasted && { pasted: '' }),
    });
    desk.viewer.focus({ preventScroll: true });
  }

  listVariants('open-variant');
  on('open', 'click', () => {
    field('open-variant').value = field('variant').value;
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
