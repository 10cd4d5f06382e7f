import type { PdnChunk, Variant } from '../../core/index.js';
import { type ListedGame, listLargeFile, listSmallFile, listTree } from '../viewer/games.js';
import { type Action, advance } from './attempt.js';
import type { PuzzleValues } from './puzzle-settings.js';
import { NO_PUZZLES, openPuzzle, type PuzzleState, withGames } from './state.js';

/** Holds the state, and reads the puzzles into it. */
export class PuzzleStore {
  state: PuzzleState = NO_PUZZLES;
  private request: { readonly source: unknown; readonly variant: unknown } | undefined = undefined;

  /** `onReading` is called with each piece of news of a large file. */
  constructor(
    private readonly values: PuzzleValues,
    private readonly onReading: () => void,
  ) {}

  /** Reads the trees, or else the PDN, or else `content`, unless it has read just that already. */
  load(content: () => string): void {
    const { trees, pdn, variant } = this.values;
    const text = trees ? '' : (pdn ?? content().trim());
    const source = trees ?? text;
    if (source === this.request?.source && variant === this.request.variant) return;
    this.request = { source, variant };
    const games = trees?.map(listTree) ?? listSmallFile(text, variant);
    if (games) this.take(games);
    else void this.loadLater(text, variant);
  }

  open(number: number): void {
    const { games, progress } = this.state;
    this.state = { ...openPuzzle(games, number), progress };
  }

  act(action: Action): void {
    const { attempt } = this.state;
    if (attempt) this.state = { ...this.state, attempt: advance(attempt, action) };
  }

  private take(games: readonly ListedGame[]): void {
    this.state = withGames(this.state, games, this.values.game);
  }

  private async loadLater(pdn: PdnChunk, variant: Variant | undefined): Promise<void> {
    const { request } = this;
    this.state = { ...NO_PUZZLES, progress: 0 };
    const games = await listLargeFile(pdn, variant, (progress) => {
      if (request !== this.request) return false;
      this.state = { ...NO_PUZZLES, progress };
      this.onReading();
      return true;
    });
    if (request !== this.request) return;
    this.take(games);
    this.onReading();
  }
}
