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
    on('from-game', 'click', () => {
      desk.change({ showsDraft: false });
    });
    on('last-setup', 'click', () => {
      desk.change({ showsDraft: true });
    });
    desk.onChange(this.draw.bind(this));
  }

  /** Until it is edited, it is the game's. */
  get position(): Position {
    const { viewer, work } = this.desk;
    const { draft, showsDraft } = work;
    if (draft && showsDraft) return parseFen(variantOf(draft.variant), draft.fen);
    return viewer.node?.position ?? Position.initial(variantOf(work.variant));
  }

  changeVariant(variant: Variant): Promise<void> {
    return this.replace(Position.initial(variant));
  }

  private async replace(position: Position): Promise<void> {
    const old = this.position;
    const isWork =
      this.desk.work.showsDraft &&
      old.pieces().length > 0 &&
      !old.equals(Position.initial(old.variant));
    const isAgreed =
      !isWork || (await ask('This replaces the position that you have set up.', 'Replace it'));
    this.keep(isAgreed ? position : old);
  }

  private keep(position: Position): void {
    this.desk.change({
      draft: { variant: rulesOf(position.variant), fen: position.toJSON() },
      showsDraft: true,
    });
  }

  private draw(): void {
    const { mode, bottom, draft, showsDraft } = this.desk.work;
    if (mode !== 'setup') return;
    const { position, board } = this;
    board.position = position;
    board.orientation = bottom;
    button('from-game').hidden = !showsDraft;
    button('last-setup').hidden = !draft || showsDraft;
    field('turn').value = position.turn;
    element('doubts').replaceChildren(
      ...checkSetup(position).map(({ message }) => create('p', {}, `${message}.`)),
    );
  }
}
