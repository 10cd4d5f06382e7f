import type { Variant } from 'draughtskit';
import { faultIn } from '../files/reading.js';
import { ask, dialog, on, onChosen, write } from '../page.js';
import type { Starter } from '../play/starter.js';
import type { Setup } from '../setup.js';
import type { Desk } from '../work/desk.js';
import type { Rules } from '../work/work.js';
import { HouseForm } from './form.js';
import { houseIn } from './link.js';
import { listRules } from './list.js';
import { canStart, describes, rulesOf, variantOf, withHouse } from './rules.js';

/** The value of the list's last line, which opens the form. */
const EDIT_HOUSE = 'house';

/** The choice of rules: by the list, the form or a link. Rules that cannot start a game open the form. */
export class RulesChooser {
  private readonly form: HouseForm;
  private listed: string | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly setup: Setup,
    private readonly starter: Starter,
  ) {
    this.form = new HouseForm(desk, (rules) => {
      this.list(rules);
      return this.choose(rules);
    });
    on('new', 'click', async () => {
      if (canStart(this.shown)) await starter.start(variantOf(this.shown), 'play');
      else this.form.open(this.shown);
    });
    const show = onChosen('variant', async (value) => {
      if (value === EDIT_HOUSE) this.form.open(this.shown);
      else if (!canStart(value)) this.form.open(value);
      else await this.choose(value);
      // After a cancelled question, the list goes back.
      desk.change({});
    });
    addEventListener('hashchange', () => void this.followLink());
    desk.onChange(() => {
      const houses = withHouse(desk.work.houses, this.shown);
      if (houses.join() !== this.listed) {
        listRules('variant', houses, new Option('Make or manage house rules…', EDIT_HOUSE));
      }
      this.listed = houses.join();
      show(this.shown);
    });
  }

  /** The rules of the board that is shown. */
  private get shown(): Rules {
    const { viewer, work } = this.desk;
    const variant = (work.mode === 'setup' ? this.setup.position : viewer.tree)?.variant;
    return variant ? rulesOf(variant, work) : work.variant;
  }

  /** Takes the rules out of the address, so that a reload goes on with the game. */
  async followLink(): Promise<void> {
    const found = houseIn(location.href);
    if (!found) return;
    history.replaceState(null, '', location.pathname + location.search);
    if ('fault' in found) {
      write('bad-link-error', found.fault);
      dialog('bad-link').showModal();
    } else if (!describes(found.rules, variantOf(this.shown))) {
      const variant = variantOf(found.rules);
      this.list(found.rules);
      if (!this.desk.work.isOpened) await this.starter.start(variant, 'play');
      else await this.offerNewGame(variant, `This link is for a game of ${variant.name}.`);
    }
  }

  /** House rules are listed even if the user then keeps the game that is open. */
  private list(rules: Rules): void {
    this.desk.change({ houses: withHouse(this.desk.work.houses, rules) });
  }

  private async choose(rules: Rules): Promise<void> {
    if (this.desk.work.mode === 'practise') this.desk.change({ mode: 'analyse' });
    const { mode, isOpened } = this.desk.work;
    const variant = variantOf(rules);
    if (mode === 'setup') await this.setup.changeVariant(variant);
    else if (isOpened) await this.reread(rules);
    else await this.starter.start(variant, mode);
  }

  /** What was opened stays open. Where it cannot be read by these rules, the user decides. */
  private async reread(rules: Rules): Promise<void> {
    const { desk } = this;
    const { pdn, variant: before, path } = desk.work;
    const variant = variantOf(rules);
    if (!faultIn(pdn, variant)) {
      if (!(await desk.reread(rules))) return;
      if (this.isShownBy(rules) && desk.showsAllEdits) return;
      if (!(await desk.reread(before))) return;
      desk.viewer.path = path;
    }
    await this.offerNewGame(variant, `The games name other rules, or do not fit ${variant.name}.`);
  }

  private async offerNewGame(variant: Variant, reason: string): Promise<void> {
    const unsaved = this.desk.work.isUnsaved ? ', though you have not saved it,' : '';
    const question = `${reason} Close what is open${unsaved} and start a new game?`;
    if (await ask(question, 'Start a new game')) await this.starter.replace(variant, 'play');
  }

  private isShownBy(rules: Rules): boolean {
    const { tree } = this.desk.viewer;
    return !!tree && describes(rules, tree.variant);
  }
}
