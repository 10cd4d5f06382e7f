import { mustBe } from '../../plumbing/checks.js';

// The commands embedded in comments, such as `[%clk 1:55:21]`.

export type Commands = Readonly<Record<string, string>>;

export const NO_COMMANDS: Commands = /* @__PURE__ */ Object.freeze({});
const COMMAND = /\[%(\w+)\b([^[\]]*)\]/g;
/** Of these, a later value corrects an earlier one. Any other command's values are a list. */
const SINGLE_VALUED = ['clk', 'clock', 'egt', 'emt', 'eval', 'mct'];

/** For the `comments` and the `commands` that the reader gave a move: the comments as read. */
const originals = /* @__PURE__ */ new WeakMap<object, readonly string[]>();

export function commandsIn(comments: readonly string[]): Commands {
  const values = new Map<string, string[]>();
  for (const comment of comments) {
    if (!comment.includes('[%')) continue;
    for (const [, name = '', value = ''] of comment.matchAll(COMMAND)) {
      if (!values.has(name) || SINGLE_VALUED.includes(name)) values.set(name, []);
      values.get(name)!.push(value.trim());
    }
  }
  if (values.size === 0) return NO_COMMANDS;
  return Object.fromEntries([...values].map(([name, list]) => [name, list.join()]));
}

/** `commandsIn` for the reader, which lets the writer tell later which of the two was edited. */
export function readCommands(comments: readonly string[]): Commands {
  const commands = commandsIn(comments);
  if (commands !== NO_COMMANDS) originals.set(commands, [...comments]).set(comments, comments);
  return commands;
}

/** A move's comments, with whatever edits have been made to its `commands`. */
export function withEditedCommands(
  comments: readonly string[],
  commands: Commands,
): readonly string[] {
  if (commands === NO_COMMANDS) return comments;
  const original = originals.get(commands) ?? originals.get(comments);
  const before = commandsIn(original ?? comments);
  // In a move built by hand, a command that is left out is not one that was removed.
  const names = Object.keys(original ? { ...before, ...commands } : commands);
  const edits = names.map((name) => [name, valueOf(commands, name)] as const);
  return setCommands(
    comments,
    new Map(edits.filter(([name, value]) => value !== valueOf(before, name))),
  );
}

function valueOf(commands: Commands, name: string): string | undefined {
  return Object.hasOwn(commands, name) ? commands[name] : undefined;
}

/** Changes commands where they stand, removes those set to `undefined`, and puts new ones first. */
export function setCommands(
  comments: readonly string[],
  edits: ReadonlyMap<string, string | undefined>,
): readonly string[] {
  if (edits.size === 0) return comments;
  const unplaced = new Map([...edits].map(([name, value]) => [name, formatCommand(name, value)]));
  const edited = comments.flatMap((comment) => {
    const text = comment.replace(COMMAND, (command, name: string) => {
      if (!edits.has(name)) return command;
      const replacement = unplaced.get(name) ?? '';
      unplaced.delete(name);
      return replacement;
    });
    return text === comment ? comment : text.trim() || [];
  });
  const added = [...unplaced.values()].filter(Boolean).join(' ');
  return added ? [added, ...edited] : edited;
}

function formatCommand(name: string, value: string | undefined): string {
  if (value === undefined) return '';
  if (!/^\w+$/.test(name)) throw mustBe("A command's name", 'letters, digits or "_"', name);
  if (/[[\]]/.test(value)) {
    throw mustBe(`The command ${name}`, 'text without square brackets', value);
  }
  return value === '' ? `[%${name}]` : `[%${name} ${value}]`;
}

/** A comment that held nothing else is dropped. */
export function withoutCommands(comments: readonly string[]): readonly string[] {
  return setCommands(
    comments,
    new Map(Object.keys(commandsIn(comments)).map((name) => [name, undefined])),
  );
}
