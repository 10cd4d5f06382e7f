import { formatLine, type Move, type TreeNode } from 'draughtskit';
import type { SearchResult } from 'draughtskit/search';
import { searcherFor } from '../engine/searcher.js';
import { create, element, field, on, write } from '../page.js';
import { outcomeText, scoreText, verdictText } from '../wording.js';
import type { Desk } from '../work/desk.js';

const LINES = 3;
const THINKING_MS = 8000;
/** Someone who steps quickly through a game starts no search on the way. */
const SETTLING_MS = 150;

/** The computer's best lines for the position shown. Choosing one plays its first move. */
export class Lines {
  private node: TreeNode | undefined;
  private stop = new AbortController();
  private moves: readonly Move[] = [];
  /** They stay in place from depth to depth, so that a click or the focus is not lost. */
  private readonly rows = Array.from({ length: LINES }, () => document.createElement('button'));

  constructor(private readonly desk: Desk) {
    for (const [index, row] of this.rows.entries()) {
      element('lines').append(row);
      row.addEventListener('click', () => {
        this.play(this.moves[index]);
      });
    }
    on('engine', 'change', () => {
      desk.change({ showsLines: field('engine').checked });
    });
    desk.onChange(this.follow.bind(this));
  }

  private follow(): void {
    const { viewer, work } = this.desk;
    field('engine').checked = work.showsLines;
    // A review needs the worker to itself.
    const isOn = work.mode === 'analyse' && work.showsLines && !work.isReviewing;
    element('lines').hidden = !isOn;
    const node = isOn ? viewer.node : undefined;
    if (node === this.node) return;
    this.node = node;
    this.stop.abort();
    this.stop = new AbortController();
    this.show(node ? 'Thinking…' : '');
    if (node) void this.analyse(node, this.stop.signal);
  }

  private async analyse(node: TreeNode, signal: AbortSignal): Promise<void> {
    const game = node.toGame();
    if (game.outcome) {
      this.show(outcomeText(game.outcome, game.position));
      return;
    }
    const onProgress = (result: SearchResult): void => {
      if (!signal.aborted) this.show(verdictText(result, game.position), result, game.moveNumber);
    };
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
    if (signal.aborted) return;
    try {
      onProgress(
        await searcherFor(game.variant).search(game, {
          milliseconds: THINKING_MS,
          lines: LINES,
          signal,
          onProgress,
        }),
      );
    } catch (error) {
      console.error(error);
      this.show('The computer could not analyse this position.');
    }
  }

  private show(verdict: string, result?: SearchResult, moveNumber?: number): void {
    const lines = result?.lines ?? [];
    write('verdict', verdict);
    this.moves = lines.map(({ move }) => move);
    this.desk.viewer.arrows = this.moves
      .slice(0, 1)
      .flatMap(({ path }) =>
        path.slice(1).map((to, hop) => ({ from: path[hop]!, to, color: 'blue' as const })),
      );
    for (const [index, row] of this.rows.entries()) {
      const [line, position] = [lines[index], this.node?.position];
      row.classList.toggle('unused', !line);
      if (!line || !position) continue;
      const score = create('b', {}, scoreText(line, position.turn));
      // A line is broken between its moves, and not at their hyphens.
      const moves = formatLine(position, line.line, { moveNumber })
        .match(/(\d+\.+ )?\S+/g)!
        .flatMap((move) => [' ', create('span', {}, move)]);
      row.replaceChildren(score, ...moves);
    }
  }

  private play(move: Move | undefined): void {
    const { desk, node } = this;
    if (!move || !node) return;
    desk.viewer.edit(() => {
      desk.viewer.path = node.play(move).path;
    });
    desk.edited();
  }
}
