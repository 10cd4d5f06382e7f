import type { Square } from '../../core/index.js';
import type { BoardValues } from './board-settings.js';
import type { Entry } from './entry.js';
import type { ShownStep } from './steps.js';
import type { BoardRenderer } from './view.js';

/** Tells a screen reader what happens on a board. */
export class Speaker {
  constructor(
    private readonly view: BoardRenderer,
    private readonly values: BoardValues,
  ) {}

  say(...sentences: string[]): void {
    this.view.announcer.say(sentences.join('. '));
  }

  tellSquare(square: Square): void {
    this.say(this.view.grid.cellOf(square)?.getAttribute('aria-label') ?? '');
  }

  tellSteps(steps: readonly ShownStep[]): void {
    const { words } = this.values;
    const sentences = steps.map(({ before, move, isBack }) => {
      const [from, to, ...captures] = this.namesOf([move.from, move.to, ...move.captures]);
      const spoken = {
        color: before.turn,
        from: from!,
        to: to!,
        captures,
        promotes: move.promotes,
      };
      return isBack ? words.takenBack(spoken) : words.moved(spoken);
    });
    this.say(...sentences);
  }

  tellTargets(entry: Entry): void {
    const { words } = this.values;
    const { selected = [], target = [] } = entry.marks();
    const [from, ...targets] = this.namesOf([...selected, ...target]);
    const prompt = entry.route.length > 1 ? [words.goOn] : [];
    if (from) this.say(...prompt, words.targets(from, targets));
  }

  private namesOf(squares: readonly Square[]): string[] {
    return squares.map((square) => this.view.grid.nameOf(square));
  }
}
