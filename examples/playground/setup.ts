import { checkSetup, type Color, getVariant, parseFen, Position, type Variant } from 'draughtskit';
import type { Desk } from './desk.js';
import { ask, element, field, on } from './page.js';

/** A position being set up. It is kept apart from the games until it is played or analysed. */
export class Setup {
  private readonly board = document.querySelector('draughts-board')!;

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
    if (work.draft) return parseFen(getVariant(work.draft.variant), work.draft.fen);
    return viewer.node?.position ?? Position.initial(getVariant(work.variant));
  }

  changeVariant(variant: Variant): Promise<void> {
    return this.replace(Position.initial(variant));
  }

  private async replace(position: Position | undefined): Promise<void> {
    const old = this.position;
    const isWork =
      this.desk.work.draft && old.pieces().length > 0 && !old.equals(Position.initial(old.variant));
    const isAgreed =
      !isWork || (await ask('This replaces the position that you have set up.', 'Replace it'));
    this.keep(isAgreed ? position : old);
  }

  private keep(position: Position | undefined): void {
    this.desk.change({
      draft: position && { variant: position.variant.id, fen: position.toJSON() },
    });
  }

  private draw(): void {
    if (this.desk.work.mode !== 'setup') return;
    const { position, board } = this;
    board.position = position;
    board.orientation = this.desk.work.bottom;
    field('turn').value = position.turn;
    element('doubts').replaceChildren(
      ...checkSetup(position).map(({ message }) =>
        Object.assign(document.createElement('p'), { textContent: `${message}.` }),
      ),
    );
  }
}
