import { describeRules } from '../../common/rules.js';
import {
  antidraughts,
  breakthrough,
  frisian,
  international,
  killer,
  type Move,
  type Position,
  type Variant,
} from '../../core/index.js';
import { checkString, mustBe } from '../../plumbing/checks.js';
import { moveWith, squaresOf } from '../squares.js';

// Hub 2, by Fabien Letouzey: each line is a command and its fields.

export interface HubLine {
  readonly command: string;
  /** A bare flag has an empty value. */
  readonly fields: ReadonlyMap<string, string>;
}

/** `true` is a bare flag, and `undefined` is left out. */
export type Fields = Readonly<Record<string, string | number | true | undefined>>;

/** Far above the moves of any game. */
export const MAX_LINE_LENGTH = 100_000;
export const BLACK_MAN = 'b';
/** By the names that Scan gives them. */
export const HUB_VARIANTS: ReadonlyMap<string, Variant> = /* @__PURE__ */ new Map<string, Variant>([
  ['normal', international],
  ['killer', killer],
  ['bt', breakthrough],
  ['frisian', frisian],
  ['losing', antidraughts],
]);

/** Goes by the rules of play, so that Frysk! and a variant with other draw rules are served too. */
export function hubNameOf(variant: Variant): string | undefined {
  const rules = JSON.stringify(describeRules(variant));
  return [...HUB_VARIANTS].find(([, known]) => JSON.stringify(describeRules(known)) === rules)?.[0];
}

export function parseLine(line: string): HubLine {
  const [first, ...rest] = line.matchAll(/([^\s="]+)(?:\s*=\s*(?:"([^"]*)"?|([^\s"]*)))?/g);
  return {
    command: first?.[1] ?? '',
    fields: new Map(rest.map(([, name, quoted, plain]) => [name!, quoted ?? plain ?? ''])),
  };
}

/** Refuses a value that could end its field or its line, since the protocol has no escapes. */
export function checkValue(place: string, value: unknown): string {
  const text = checkString(place, value);
  if (!/["\p{Cc}\u2028\u2029]/u.test(text)) return text;
  throw mustBe(place, 'free of quotes and control characters', text);
}

/** A line of a client or an engine on Windows ends in a carriage return too. */
export function withoutReturn(line: string): string {
  return line.endsWith('\r') ? line.slice(0, -1) : line;
}

/** Without its newline. */
export function formatLine(command: string, fields: Fields = {}): string {
  const written = Object.entries(fields).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (value === true) return name;
    const text = checkValue(`A Hub ${name}`, String(value));
    return /^$|[\s=]/.test(text) ? `${name}="${text}"` : `${name}=${text}`;
  });
  return [command, ...written].join(' ');
}

export function formatHubMove(move: Move): string {
  return squaresOf(move).join(move.captures.length > 0 ? 'x' : '-');
}

/** The moves of a list, as far as they are legal one after another. */
export function parseHubMoves(start: Position, texts: readonly string[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const text of texts) {
    const move =
      /^\d+(?:[-x]\d+)+$/.test(text) && moveWith(position, text.split(/[-x]/).map(Number));
    if (!move) break;
    moves.push(move);
    position = position.after(move);
  }
  return moves;
}

export function wordsOf(text: string = ''): string[] {
  return text.match(/\S+/g) ?? [];
}

/** `undefined` if the field is missing, or holds no finite number. */
export function numberIn(fields: HubLine['fields'], name: string): number | undefined {
  const number = Number.parseFloat(fields.get(name) ?? '');
  return Number.isFinite(number) ? number : undefined;
}
