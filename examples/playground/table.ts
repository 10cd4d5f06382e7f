import { formatSvg, type Color, type Game, type Square } from 'draughtskit';

/** A game, and a move that is being entered square by square. No DOM is involved. */
export class Table {
  /** A half-entered move is just this array. */
  route: Square[] = [];

  constructor(readonly game: Game) {}

  /** Takes a click. Returns why it was refused, if it was. */
  click(square: Square): string | undefined {
    const { game } = this;
    const piece = game.position.pieceAt(square);
    const longer = [...this.route, square];
    const progress = game.position.followRoute(longer);
    if (!game.outcome && progress) {
      this.route = progress.move ? [] : longer;
      if (progress.move) game.play(progress.move);
      return undefined;
    }
    if (!game.outcome && piece?.color === game.turn) {
      // Even a piece that cannot move may be picked up, so that its move can be explained.
      this.route = square === this.route[0] ? [] : [square];
      return undefined;
    }
    const checked = game.validate({ path: this.route.length > 0 ? longer : [square, square] });
    if (checked.ok) return undefined;
    return this.route.length > 0 || game.outcome
      ? checked.error.message
      : `Pick one of ${game.turn}'s pieces first`;
  }

  draw(bottom: Color): string {
    const { game, route } = this;
    const progress = game.outcome ? undefined : game.position.followRoute(route);
    const highlight =
      route.length > 0 ? { path: route, captures: progress?.captures } : game.history.at(-1)?.move;
    return formatSvg(game.position, { bottom, highlight, marks: progress?.next });
  }
}
