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
import { mustBe } from '../../plumbing/checks.js';
import type { SearchLine } from '../../search/index.js';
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
export function formatLine(command: string, fields: Fields = {}): string {
  const written = Object.entries(fields).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (value === true) return name;
    const text = String(value);
    if (/["\p{Cc}\u2028\u2029]/u.test(text)) {
      throw mustBe(`A Hub ${name}`, 'free of quotes and control characters', text);
    }
    return /^$|[\s=]/.test(text) ? `${name}="${text}"` : `${name}=${text}`;
  });
  return `${[command, ...written].join(' ')}\n`;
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

// Hub gives a score in men. A win in n plies is 100 less n hundredths, and evaluations stay within 80.
const HUB_WIN = 10_000;
const HUB_SURE_WIN = 9000;
const HUB_MAX_EVALUATION = 8000;
const WIN = 100_000;

type Score = Pick<SearchLine, 'score' | 'winIn'>;

export function parseScore(men: number): Score {
  const score = Math.max(-HUB_WIN, Math.min(HUB_WIN, Math.round(100 * men))) + 0;
  if (Math.abs(score) <= HUB_SURE_WIN) return { score, winIn: undefined };
  const winIn = Math.sign(score) * HUB_WIN - score;
  return { score: Math.sign(score) * WIN - winIn, winIn };
}

export function formatScore({ score, winIn }: Score): string {
  const hundredths =
    winIn === undefined
      ? Math.max(-HUB_MAX_EVALUATION, Math.min(HUB_MAX_EVALUATION, score))
      : Math.sign(score) * HUB_WIN - winIn;
  return (hundredths / 100).toFixed(2);
}
