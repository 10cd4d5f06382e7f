import { type Commands, commandsIn, setCommands, withoutCommands } from '../pdn/commands.js';
import { STRENGTHS } from '../pdn/write/movetext.js';
import type { TreeNode } from './node.js';
import { readShapes } from './shapes.js';

/** A move's times belong together, so they come from one game. */
const TIMES = ['clk', 'clock', 'emt', 'egt', 'mct'];
const SHAPES = { cal: ['from', 'to'], csl: ['square'] };

/** What a list of comments says. */
interface Digest {
  readonly words: Set<string>;
  readonly commands: Commands;
}

/** By frozen list. Thousands of games may comment on one move, and each would reread all the rest. */
const digests = /* @__PURE__ */ new WeakMap<readonly string[], Digest>();

/**
 * Gives the first of `twins`, which are nodes with the same moves, each note of `source` that none
 * of them has. Returns the commands for which it has no room, by name and value.
 */
export function mergeNotes(twins: readonly TreeNode[], source: TreeNode): [string, string][] {
  if (!hasNotes(source)) return [];
  const node = twins[0]!;
  if (!twins.some(hasNotes)) {
    node.takeNotes(source);
    return [];
  }

  const known = twins.map(({ written }) => digestOf(written).commands);
  const has = (name: string): boolean => known.some((commands) => Object.hasOwn(commands, name));
  const hasTimes = TIMES.some(has);
  const edits = new Map<string, string>();
  const leftOut: [string, string][] = [];
  for (const [name, value] of Object.entries(source.commands)) {
    if (known.some((commands) => commands[name] === value)) continue;
    if (name === 'cal' || name === 'csl') {
      // Squares may be numbers or names.
      const keyOf = (entry: string): string =>
        JSON.stringify(readShapes(node.position.variant.board, SHAPES[name], entry)[0] ?? entry);
      const drawn = known.flatMap((commands) => entriesOf(commands[name]));
      const added = newAmong(entriesOf(value), drawn, keyOf);
      if (added.length > 0) edits.set(name, [...entriesOf(known[0]![name]), ...added].join());
    } else if (TIMES.includes(name) ? hasTimes : has(name)) {
      leftOut.push([name, value]);
    } else {
      edits.set(name, value);
    }
  }

  const others = twins.slice(1);
  const glyphs = newAmong(
    source.glyphs,
    twins.flatMap((twin) => twin.glyphs),
    numberOf,
  );
  node.takeNotes({
    commentsBefore: withNew(
      source.commentsBefore,
      node.commentsBefore,
      others.map((twin) => twin.commentsBefore),
    ),
    written: withNew(
      source.comments,
      Object.freeze(setCommands(node.written, edits)),
      others.map((twin) => twin.written),
    ),
    glyphs: glyphs.length > 0 ? Object.freeze([...node.glyphs, ...glyphs]) : node.glyphs,
    milliseconds: (hasTimes ? node : source).milliseconds,
  });
  return leftOut;
}

function hasNotes({ commentsBefore, written, glyphs }: TreeNode): boolean {
  return commentsBefore.length + written.length + glyphs.length > 0;
}

function digestOf(list: readonly string[]): Digest {
  if (!digests.has(list)) {
    const words = new Set([...list, ...withoutCommands(list)].map(wordsOf));
    digests.set(list, { words, commands: commandsIn(list) });
  }
  return digests.get(list)!;
}

/** `own`, followed by the comments that neither it nor any of `others` has. */
function withNew(
  comments: readonly string[],
  own: readonly string[],
  others: readonly (readonly string[])[],
): readonly string[] {
  const known = [own, ...others].map((list) => digestOf(list).words);
  const added = comments.filter((comment) => {
    const words = wordsOf(comment);
    return !known.some((each) => each.has(words)) && known[0]!.add(words);
  });
  if (added.length === 0) return own;
  // The digest now tells of the longer list.
  const longer = Object.freeze([...own, ...added]);
  digests.set(longer, digestOf(own)).delete(own);
  return longer;
}

function newAmong(
  items: readonly string[],
  known: readonly string[],
  keyOf: (item: string) => string,
): string[] {
  const keys = new Set(known.map(keyOf));
  return items.filter((item) => !keys.has(keyOf(item)) && keys.add(keyOf(item)));
}

function entriesOf(list: string = ''): string[] {
  return list.split(',').flatMap((entry) => entry.trim() || []);
}

/** Programs wrap a comment's lines as they please. */
function wordsOf(comment: string): string {
  return comment.trim().replace(/\s{2,}|[^\S ]/g, ' ');
}

/** `!` and `$1` are one glyph. */
function numberOf(glyph: string): string {
  return STRENGTHS.includes(glyph) ? `$${STRENGTHS.indexOf(glyph) + 1}` : glyph;
}
