import { GameTree, type Position, type Variant } from 'draughtskit';
import { rulesOf } from '../rules/rules.js';
import type { Desk } from '../work/desk.js';
import type { Mode } from '../work/work.js';
import type { Referee } from './referee.js';

/** Starts new games, with the colour, the level and the clock that the user has chosen. */
export class Starter {
  constructor(
    private readonly desk: Desk,
    private readonly referee: Referee,
  ) {}

  /** Asks first, if that would lose anything. `position` is one that has been set up. */
  async start(variant: Variant, mode: Mode, position?: Position): Promise<void> {
    if (await this.desk.mayReplaceGames()) await this.replace(variant, mode, position);
  }

  async replace(variant: Variant, mode: Mode, position?: Position): Promise<void> {
    const { desk, referee } = this;
    await desk.open({
      pdn: new GameTree(variant, { position }).toPdn(),
      variant: rulesOf(variant, desk.work),
      mode,
      isOpened: false,
      isUnsaved: position !== undefined,
      ...(position && { draft: undefined }),
    });
    if (mode !== 'play') return;
    referee.setClocks();
    referee.askIfDue();
  }
}
