import type { Variant } from '../rules/variant.js';
import { Problems } from './problems.js';
import { interpret, type ReplayedGame } from './replay/interpret.js';
import type { GameRecord } from './syntax/record.js';
import type { PdnGame } from './types.js';

interface Entry {
  game: ReplayedGame;
  readonly problems: Problems;
  /** The line of its result, if it has one. */
  readonly lastLine?: number | undefined;
}

/** Turns records into games. A record that is no game becomes a warning on the nearest one. */
export class Collector {
  /** Finished games, for the caller to take. */
  readonly ready: PdnGame[] = [];
  /** The last game read, held back while stray text after it may still add to its problems. */
  private held: Entry | undefined = undefined;
  /** Stray text from before the first game. */
  private preamble: Entry | undefined = undefined;

  constructor(private readonly variant: Variant | undefined) {}

  add(record: GameRecord): void {
    const { problems } = record;
    // If this proves to be no game, what the rules make of it is beside the point.
    const syntaxProblems = new Problems();
    if (record.tags.length === 0) syntaxProblems.adopt(problems);
    const game = interpret(record, this.variant);
    if (!isGame(record, game)) {
      this.addStray(record, game, syntaxProblems);
      return;
    }
    this.release();
    if (this.preamble) problems.adopt(this.preamble.problems);
    this.preamble = undefined;
    this.held = { game, problems, lastLine: record.terminator?.line };
  }

  release(): void {
    if (this.held) {
      this.ready.push(
        Object.assign(this.held.game, { problems: this.held.problems.inFileOrder() }),
      );
    }
    this.held = undefined;
  }

  end(): void {
    if (this.preamble) {
      const { game, problems } = (this.held = this.preamble);
      problems.fail('no-game', { line: game.line, column: 1 }, 'The text holds no game');
    }
    this.release();
  }

  private addStray(record: GameRecord, game: ReplayedGame, problems: Problems): void {
    const { tokens, terminator } = record;
    const empty = {
      ...game,
      variant: undefined,
      start: undefined,
      winner: undefined,
      comments: [],
    };
    const owner = this.held ?? (this.preamble ??= { game: empty, problems: new Problems() });
    owner.problems.adopt(problems);
    const text = [record.sourceOf(0, tokens.length), terminator?.text].join(' ').trim();
    if (!record.hasMovetext && !terminator && !record.isTooLarge) {
      owner.game = withClosingComments(owner.game, game.comments);
    } else if (record.hasPlay && record.first.line === owner.lastLine) {
      owner.problems.fail(
        'stray-text',
        record.first,
        'The moves go on after a result, which may be a slip',
      );
      owner.game = {
        ...owner.game,
        unread: `${owner.game.unread} ${record.sourceOf(0, tokens.length)}`.trim(),
      };
    } else if (text !== '') {
      owner.problems.skip(record.first, text);
    }
  }
}

/** Text without tags is a game if it replays, or at least starts like one. */
function isGame(
  { tags, tokens, terminator, lastNumber }: GameRecord,
  { moves }: ReplayedGame,
): boolean {
  if (tags.length > 0) return true;
  const isTitle = !terminator && lastNumber === 0 && tokens.some(({ kind }) => kind === 'prose');
  if (moves.length > 0) return !isTitle;
  const [first, second] = tokens.filter(({ kind }) => kind !== 'comment');
  if (first?.kind === 'setup') return true;
  if (first?.kind !== 'number' || parseInt(first.text, 10) !== 1) return false;
  return second ? second.kind === 'move' || second.kind === 'dash' : terminator !== undefined;
}

/** Comments at the end of a file go to the end of its last game. */
function withClosingComments(game: ReplayedGame, comments: readonly string[]): ReplayedGame {
  const last = game.moves.at(-1);
  if (!last) return { ...game, comments: [...game.comments, ...comments] };
  return {
    ...game,
    moves: [...game.moves.slice(0, -1), { ...last, comments: [...last.comments, ...comments] }],
  };
}
