import { checkSetup, type Color, parseFen, Position, type Variant } from 'draughtskit';
import { ask, button, create, element, field, on } from './page.js';
import { rulesOf, variantOf } from './rules/rules.js';
import type { Desk } from './work/desk.js';

/** A position being set up. It is kept apart from the games until it is played or analysed. */
export class Setup {
  private readonly board = element('setup').querySelector('draughts-board')!;

  constructor(private readonly desk: Desk) {
    this.board.addEventListener('setup', ({ detail }) => {
      this.keep(detail.position);
    });
    on('turn', 'change', () => {
      this.keep(this.position.withTurn(field('turn').value as Color));
    });
    on('clear', 'click', () => {
      const { variant, turn } = this.position;
      return this.replace(Position.from(variant, { turn, pieces: [] }));
    });
    on('initial', 'click', () => this.replace(Position.initial(this.position.variant)));
    on('from-game', 'click', () => this.replace(undefined));
    desk.onChange(this.draw.bind(this));
  }

  /** Until it is edited, it is the game's. */
  get position(): Position {
    const { viewer, work } = this.desk;
    const { draft } = work;
    if (draft) return parseFen(variantOf(draft.variant), draft.fen);
    return viewer.node?.position ?? Position.initial(variantOf(work.variant));
  }

  changeVariant(variant: Variant): Promise<void> {
    return this.replace(Position.initial(variant));
  }

  /** Whether the draft is more than one button would bring back. */
  private get isHandMade(): boolean {
    const { position, desk } = this;
    const isBare = position.pieces().length === 0;
    return !!desk.work.draft && !isBare && !position.equals(Position.initial(position.variant));
  }

  private async replace(position: Position | undefined): Promise<void> {
    const question = 'This replaces the position that you have set up.';
    if (!this.isHandMade || (await ask(question, 'Replace it'))) this.keep(position);
  }

  private keep(position: Position | undefined): void {
    this.desk.change({
      draft: position && {
        variant: rulesOf(position.variant, this.desk.work),
        fen: position.toJSON(),
      },
    });
  }

  private draw(): void {
    const { mode, bottom, draft } = this.desk.work;
    if (mode !== 'setup') {
      if (draft && !this.isHandMade) this.keep(undefined);
      return;
    }
    const { position, board } = this;
    board.position = position;
    board.orientation = bottom;
    button('from-game').hidden = !draft;
    field('turn').value = position.turn;
    element('doubts').replaceChildren(
      ...checkSetup(position).map(({ message }) => create('p', {}, `${message}.`)),
    );
  }
}
