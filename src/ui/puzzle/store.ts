import { Loader } from '../viewer/loader.js';
import { type Action, advance } from './attempt.js';
import type { PuzzleValues } from './puzzle-settings.js';
import { NO_PUZZLES, openPuzzle, type PuzzleState, withGames } from './state.js';

/** Holds the state, and reads the puzzles into it. */
export class PuzzleStore {
  state: PuzzleState = NO_PUZZLES;
  private readonly loader = new Loader({
    onProgress: (progress) => {
      this.state = { ...NO_PUZZLES, progress };
      this.onReading();
    },
    onGames: (games) => {
      const wasReading = this.state.progress !== undefined;
      this.state = withGames(this.state, games, this.values.game);
      if (wasReading) this.onReading();
    },
  });

  /** `onReading` is called with each piece of news of a large file. */
  constructor(
    private readonly values: PuzzleValues,
    private readonly onReading: () => void,
  ) {}

  /** Reads the trees, or else the PDN, or else `content`, unless it has read just that already. */
  load(content: () => string): void {
    const { trees, pdn, variant } = this.values;
    this.loader.load(trees ?? pdn ?? content().trim(), variant);
  }

  open(number: number): void {
    const { games, progress } = this.state;
    this.state = { ...openPuzzle(games, number), progress };
  }

  act(action: Action): void {
    const { attempt } = this.state;
    if (attempt) this.state = { ...this.state, attempt: advance(attempt, action) };
  }
}
