import { openingOf } from 'draughtskit/openings';
import { defineElements } from 'draughtskit/ui';
import { Lines } from './analyse/lines.js';
import { Practice } from './analyse/practice.js';
import { wireReport } from './analyse/report.js';
import { Reviewer } from './analyse/reviewer.js';
import { wireOpening } from './files/opening.js';
import { Saving } from './files/saving.js';
import { wireModes } from './modes.js';
import { on } from './page.js';
import { Clocks } from './play/clocks.js';
import { Computer } from './play/computer.js';
import { wirePlayPanel } from './play/panel.js';
import { Play } from './play/play.js';
import { Referee } from './play/referee.js';
import { Starter } from './play/starter.js';
import { RulesChooser } from './rules/chooser.js';
import { wireSets } from './rules/sets.js';
import { Setup } from './setup.js';
import { Desk } from './work/desk.js';

defineElements();
const desk = new Desk();
desk.viewer.openingOf = openingOf;
const referee = new Referee(desk);
const starter = new Starter(desk, referee);
const setup = new Setup(desk);
const rules = new RulesChooser(desk, setup, starter);
new Play(desk, referee);
new Computer(desk, referee);
new Clocks(desk, referee);
new Lines(desk);
new Reviewer(desk);
new Practice(desk);
new Saving(desk, setup);
wirePlayPanel(desk, referee);
wireReport(desk);
wireOpening(desk);
wireSets(desk);
wireModes(desk);

for (const mode of ['play', 'analyse'] as const) {
  on(`${mode}-setup`, 'click', () => starter.start(setup.position.variant, mode, setup.position));
}
// The arrow keys step through the game before anything has been clicked, too.
addEventListener('keydown', ({ key, target, altKey }) => {
  const { viewer } = desk;
  if (target !== document.body || altKey || !/^Arrow(Left|Right)$/.test(key) || viewer.hidden) {
    return;
  }
  const { node } = viewer;
  viewer.path = ((key === 'ArrowLeft' ? node?.parent : node?.children[0]) ?? node)?.path;
  desk.change({});
});

await desk.restore();
await rules.followLink();
