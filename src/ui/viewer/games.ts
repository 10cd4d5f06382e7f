import {
  formatPdn,
  type GameTree,
  parsePdn,
  type PdnChunk,
  type PdnGame,
  type PdnProblem,
  readPdn,
  treeFromPdn,
  type Variant,
} from '../../core/index.js';
import { bytesIn } from '../../plumbing/checks.js';

/** One of the games that a viewer offers. */
export interface ListedGame {
  readonly tags: Readonly<Record<string, string>>;
  readonly variant: Variant | undefined;
  readonly problems: readonly PdnProblem[];
  /** The same tree each time; `undefined` if not even the first position could be read. */
  open(): GameTree | undefined;
  isEdited(): boolean;
  /** A game that was guessed to be in the `confirmed` variant is written as surely in it. */
  toPdn(confirmed?: Variant): string;
}

/** Longer text is read a slice at a time, so that the page goes on answering. */
const MOST_READ_AT_ONCE = 100_000;
const SLICE_LENGTH = 4096;
const WORK_MS = 20;

/** `isEdited` is for a tree that starts empty. */
export function listTree(tree: GameTree): ListedGame {
  return {
    tags: tree.tags,
    variant: tree.variant,
    problems: [],
    open: () => tree,
    isEdited: () => Boolean(tree.root.children[0] ?? tree.root.comments[0] ?? tree.resultNode),
    toPdn: () => tree.toPdn(),
  };
}

/** Usual PDN gives a capture by its ends alone, and so would lose them. */
function hasOtherRoutes(line: PdnGame['moves']): boolean {
  return line.some(({ route, variations }) => route ?? variations.some(hasOtherRoutes));
}

/** A large file's games are kept as text, which takes far less memory than their positions. */
class FileGame implements ListedGame {
  readonly tags: ListedGame['tags'];
  readonly variant: Variant | undefined;
  readonly problems: readonly PdnProblem[];
  private readonly source: PdnGame | string;
  private readonly guessedFrom: PdnGame['guessedFrom'];
  private readonly isPlayable: boolean;
  private opened: { readonly tree: GameTree; readonly unedited: string } | undefined = undefined;

  constructor(record: PdnGame, isKeptAsText: boolean) {
    ({ tags: this.tags, variant: this.variant, problems: this.problems } = record);
    this.source = isKeptAsText && !hasOtherRoutes(record.moves) ? formatPdn(record) : record;
    this.guessedFrom = record.guessedFrom;
    this.isPlayable = record.start !== undefined;
  }

  open(): GameTree | undefined {
    if (this.isPlayable && !this.opened) {
      const tree = treeFromPdn(this.source, { variant: this.variant, partial: true });
      // Text is read again without its neighbours, so the variant is given, though it is no surer.
      tree.guessedFrom = this.guessedFrom;
      this.opened = { tree, unedited: tree.toPdn() };
    }
    return this.opened?.tree;
  }

  isEdited(): boolean {
    return this.opened?.tree.toPdn() !== this.opened?.unedited;
  }

  /** A tree holds damaged moves as a comment, so a game that was only looked at is written as it was read. */
  toPdn(confirmed?: Variant): string {
    const { source, opened, variant } = this;
    const isConfirmed = this.guessedFrom !== undefined && variant === confirmed;
    const written = opened?.tree.toPdn();
    const game = written !== undefined && written !== opened?.unedited ? written : source;
    if (!isConfirmed) return typeof game === 'string' ? game : formatPdn(game);
    const record = typeof game === 'string' ? parsePdn(game, { variant })[0]! : game;
    return formatPdn({ ...record, guessedFrom: undefined });
  }
}

/** `undefined` if the text is too long to be read at once. */
export function listSmallFile(pdn: PdnChunk, preferredVariant?: Variant): ListedGame[] | undefined {
  if ((typeof pdn === 'string' ? pdn.length : pdn.byteLength) > MOST_READ_AT_ONCE) return undefined;
  return parsePdn(pdn, { preferredVariant }).map((record) => new FileGame(record, false));
}

/** `goesOn` is called with the count at each pause, and may give up the reading. */
export async function listLargeFile(
  pdn: PdnChunk,
  preferredVariant: Variant | undefined,
  goesOn: (count: number) => boolean,
): Promise<ListedGame[]> {
  const games: ListedGame[] = [];
  const whole = typeof pdn === 'string' ? pdn : bytesIn(pdn)!;
  async function* slices(): AsyncGenerator<PdnChunk> {
    for (let start = 0, pauseAt = 0; start < whole.length; start += SLICE_LENGTH) {
      if (performance.now() >= pauseAt) {
        await nextTask();
        if (!goesOn(games.length)) return;
        pauseAt = performance.now() + WORK_MS;
      }
      yield whole.slice(start, start + SLICE_LENGTH);
    }
  }
  for await (const record of readPdn(slices(), { preferredVariant })) {
    games.push(new FileGame(record, true));
  }
  return games;
}

/** A timer would wait a second in a tab that is not in front. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  }).finally(() => {
    port1.close();
  });
}
