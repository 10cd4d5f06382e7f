import { hasLine, type Line, positionsOn } from '../../common/line-positions.js';
import { playKeyOf } from '../../common/rules.js';
import {
  DraughtsError,
  Game,
  GameTree,
  parseFen,
  parseMove,
  type PdnGame,
  Position,
  type TreeNode,
  type Variant,
} from '../../core/index.js';
import { checkString, hasMethod, mustBe } from '../../plumbing/checks.js';
import { lastOf } from '../../plumbing/lists.js';
import { show } from '../../plumbing/text.js';
import { nearNames, spellingOf } from './spelling.js';

/** The name of a position that a game has reached. */
export interface NamedOpening {
  /** The name, which for the built-in openings is in English. */
  readonly name: string;
  /** The name in the language of its players, if that is another. */
  readonly native: string | undefined;
  /** How many of the game's plies had been played. */
  readonly ply: number;
}

/** A row of a table of names. It names the position that its moves lead to. */
export interface OpeningRow {
  /** The rules, or a built-in variant's name. The default is the table's `variant` option. */
  readonly variant?: Variant | string | undefined;
  /** The name. Several positions may share one. */
  readonly name: string;
  /** The name in another language. */
  readonly native?: string | undefined;
  /** Such as `11-15 23-18`, with or without move numbers. */
  readonly moves?: string | undefined;
  /** Where the moves start, if not from the initial position. */
  readonly fen?: string | undefined;
}

/** A table of names for positions. */
export interface OpeningNames {
  /** Its rows, from which another table can be made. */
  readonly rows: readonly OpeningRow[];
  /** The last named position of a game, of a tree's main line, or of the line up to a node. */
  readonly openingOf: (game: Game | GameTree | TreeNode | PdnGame) => NamedOpening | undefined;
  /**
   * The positions with this name or native name, whatever its case, accents and punctuation. Throws
   * if there is none, and suggests names that are near.
   */
  readonly positionsOf: (name: string) => readonly Position[];
}

export type CheckedRow = OpeningRow & { readonly variant: Variant };

export interface Entry {
  readonly row: CheckedRow;
  readonly position: Position;
}

/** Rows by the rules of play and the position, so that other draw rules keep the names. */
export class NameIndex {
  readonly entries: Entry[] = [];
  private readonly byRules = new Map<string, Map<string, CheckedRow>>();

  add(row: CheckedRow): void {
    const { variant, fen, moves = '', name } = row;
    const position = (moves.match(/\S+/g) ?? ([] as string[])).reduce(
      (before, move) => before.after(parseMove(before, move)),
      fen ? parseFen(variant, fen) : Position.initial(variant),
    );
    const earlier = this.rowAt(position)?.name;
    if (earlier !== undefined && earlier !== name) {
      throw new DraughtsError('invalid-argument', `its position is already named ${show(earlier)}`);
    }
    this.entries.push({ row, position });
    if (earlier !== undefined) return;
    const rows = this.byRules.get(playKeyOf(variant)) ?? new Map<string, CheckedRow>();
    this.byRules.set(playKeyOf(variant), rows.set(keyWithoutId(position), row));
  }

  rowAt(position: Position): CheckedRow | undefined {
    return this.byRules.get(playKeyOf(position.variant))?.get(keyWithoutId(position));
  }
}

function keyWithoutId({ key, variant }: Position): string {
  return key.slice(variant.id.length);
}

/** The index is asked for on each use, so that it can be built on the first. */
export function namesIn(indexOf: () => NameIndex): OpeningNames {
  return Object.freeze<OpeningNames>({
    get rows() {
      return indexOf().entries.map(({ row }) => ({ ...row }));
    },
    openingOf(game) {
      for (const { position, ply } of positionsOn(lineOf(game)).reverse()) {
        const row = indexOf().rowAt(position);
        if (row) return { name: row.name, native: row.native, ply };
      }
      return undefined;
    },
    positionsOf(name) {
      const wanted = spellingOf(checkString('The name', name));
      const { entries } = indexOf();
      const found = entries.filter((entry) =>
        namesOf(entry).some((each) => spellingOf(each) === wanted),
      );
      if (found.length > 0) return found.map(({ position }) => position);
      const near = nearNames(name, entries.flatMap(namesOf)).map((each) => show(each, 80));
      const advice = near.length > 0 ? `; did you mean ${near.join(' or ')}?` : '';
      throw new DraughtsError('invalid-argument', `No opening is named ${show(name)}${advice}`);
    },
  });
}

function namesOf({ row: { name, native } }: Entry): string[] {
  return native ? [name, native] : [name];
}

function lineOf(game: unknown): Line {
  if (game instanceof Game) return { start: (game as Game).start, moves: game.history };
  if (game instanceof GameTree) return lineOf(lastOf(game.mainLine()) ?? game.root);
  if (hasLine(game)) return game;
  if (!hasMethod(game, 'line') || !((game as TreeNode).position instanceof Position)) {
    throw mustBe('The game', "a Game, a GameTree, a tree's node or a game from parsePdn", game);
  }
  const nodes = (game as TreeNode).line();
  return {
    start: (nodes[0]?.parent ?? (game as TreeNode)).position,
    moves: nodes.map(({ before, position }) => ({ before, after: position })),
  };
}
