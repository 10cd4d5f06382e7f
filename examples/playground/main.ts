import { GameTree, getVariant, opponent, type Position, type Variant } from 'draughtskit';
import { Searcher } from 'draughtskit/search';
import { defineElements } from 'draughtskit/ui';
import { Analysis } from './analysis.js';
import { Desk } from './desk.js';
import { wireOpening } from './opening.js';
import { element, field, listVariants, on, onChosen } from './page.js';
import { Play } from './play.js';
import { wireSaving } from './saving.js';
import { Setup } from './setup.js';
import type { Mode } from './storage.js';

const MODES: readonly Mode[] = ['play', 'analyse', 'setup'];

defineElements();
const searcher = new Searcher(
  () => new Worker(new URL('worker.js', import.meta.url), { type: 'module' }),
);
const desk = new Desk();
const play = new Play(desk, searcher);
const setup = new Setup(desk);
new Analysis(desk, searcher);

function shownPosition(): Position | undefined {
  return desk.work.mode === 'setup' ? setup.position : desk.viewer.node?.position;
}

/** Someone who has been moving first goes on doing so, though the colour that starts may differ. */
async function startGame(variant: Variant, mode: Mode, position?: Position): Promise<void> {
  if (!(await desk.mayReplaceGames())) {
    desk.change({});
    return;
  }
  const { human } = desk.work;
  const isSwapped = variant.firstPlayer !== (desk.viewer.tree?.variant ?? variant).firstPlayer;
  await desk.open(new GameTree(variant, { position }), {
    variant: variant.id,
    mode,
    human: human !== 'both' && isSwapped ? opponent(human) : human,
    isUnsaved: position !== undefined,
    ...(position && { draft: undefined }),
  });
  if (mode === 'play') play.askIfDue();
}

listVariants('variant');
const showVariant = onChosen('variant', () => {
  const variant = getVariant(field('variant').value);
  const { mode } = desk.work;
  if (variant === shownPosition()?.variant) return undefined;
  return mode === 'setup' ? setup.changeVariant(variant) : startGame(variant, mode);
});
on('new', 'click', () => startGame(getVariant(field('variant').value), 'play'));
for (const mode of ['play', 'analyse'] as const) {
  on(`${mode}-setup`, 'click', () => startGame(setup.position.variant, mode, setup.position));
}
for (const mode of MODES) {
  on(`mode-${mode}`, 'click', () => {
    if (mode !== desk.work.mode) desk.change({ mode, awaited: undefined });
  });
}
wireOpening(desk);
wireSaving(desk, shownPosition);

desk.onChange(() => {
  const { viewer, work } = desk;
  for (const mode of MODES) {
    element(`mode-${mode}`).setAttribute('aria-pressed', `${mode === work.mode}`);
    element(mode).hidden = mode !== work.mode || (mode !== 'setup' && !viewer.node);
  }
  viewer.hidden = work.mode === 'setup';
  viewer.editable = work.mode === 'analyse';
  showVariant(shownPosition()?.variant.id ?? work.variant);
});
// The arrow keys step through the game before anything has been clicked, too.
addEventListener('keydown', (event) => {
  const { key, target, altKey } = event;
  if (
    target !== document.body ||
    altKey ||
    !/^Arrow(Left|Right)$/.test(key) ||
    desk.viewer.hidden
  ) {
    return;
  }
  const { node } = desk.viewer;
  desk.viewer.path = ((key === 'ArrowLeft' ? node?.parent : node?.children[0]) ?? node)?.path;
  desk.change({});
});
void desk.restore();
