import { setCommands } from '../pdn/commands.js';
import { STRENGTHS } from '../pdn/write/movetext.js';
import type { TreeNode } from './node.js';
import { readShapes } from './shapes.js';

/** A move's times belong together, so they come from one game. */
const TIMES = ['clk', 'clock', 'emt', 'egt', 'mct'];
const SHAPES = { cal: ['from', 'to'], csl: ['square'] };

/**
 * Gives the first of `twins`, which are nodes with the same moves, each note of `source` that none
 * of them has. Returns the commands for which it has no room, by name and value.
 */
export function mergeNotes(twins: readonly TreeNode[], source: TreeNode): [string, string][] {
  const { notes } = source;
  if (Object.keys(notes).length === 0) return [];
  const node = twins[0]!;
  if (twins.every((twin) => Object.keys(twin.notes).length === 0)) {
    node.notes = notes;
    return [];
  }

  const known = twins.map(({ commands }) => commands);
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

  const added = (field: 'commentsBefore' | 'comments' | 'glyphs', keyOf = wordsOf): string[] =>
    newAmong(
      source[field],
      twins.flatMap((twin) => twin[field]),
      keyOf,
    );
  node.notes = {
    commentsBefore: [...node.commentsBefore, ...added('commentsBefore')],
    comments: [...setCommands(node.written, edits), ...added('comments')],
    glyphs: [...node.glyphs, ...added('glyphs', numberOf)],
    milliseconds: (hasTimes ? node : source).milliseconds,
  };
  return leftOut;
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
