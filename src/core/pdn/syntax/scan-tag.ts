import { decodeReferences, unescapeTagValue } from '../escapes.js';
import { roleOf } from '../tag-names.js';
import type { Source } from '../text/source.js';
import type { Scan } from './token.js';

const PLAIN_TAG = /\[\w{1,60} "[^"\\&\n]{0,300}"\](?!\])/y;
const OPENING =
  /\[{1,3}[^\S\n]{0,8}[^\s"“”„«[\]{}%][^\n"“”„«[\]{}]{0,160}(?:\n[ \t]{0,8})?["“”„«]/y;
const OPENING_WITHOUT_BRACKET = /[A-Z]\w{0,60}[^\S\n]{1,30}["“](?=[^\n"]{0,300}["”]\])/y;
const BARE_TAG = /\[[A-Za-z_]\w{0,60}(?:[^\S\n][^\n[\]{}]{0,200})?\]/y;
const BARE_FEN_OPENING = /\[FEN[^\S\n]{1,8}(?=[WB]\b)/iy;
const BRACKET_OR_BREAK = /[\]\n]/g;
const STRAIGHT_STOP = /["\\\n]/g;
const CURLY_STOP = /["“”»\\\n]/g;
/** The bracket or, where it is missing, the next tag. */
const CLOSING = /\s{0,30}\]{1,3}|(?=[^\S\n]{0,30}\[\w{1,60} ")/y;
/** What comes before a quote that opens the next tag's value, so that this one's is missing. */
const NEXT_TAG = /\] {0,30}\[\w{1,60} $/;
/** The rest of a value that a mailer has wrapped. */
const WRAPPED_REST = /[^"”[\]]{0,500}["”](?=\s?\])/y;
/** JSON, with its quotes escaped, over any number of lines. */
const JSON_VALUE = /\{(?:[^"\\]|\\\n?[^]){0,200000}/y;
const SETUP_OPENING = /\/\s{0,4}(?:FEN\s{0,4})?"/iy;
const SETUP_REST = /[^"[{/]{0,500}"\s{0,4}\//y;
const QUOTE_OR_BREAK = /["\n]/g;
/** Ends a FEN whose own end is not found, so that it is refused, now and after rewriting. */
const BROKEN_OFF = '…';

/** Scans a tag, mending doubled or missing brackets and curly, unescaped or missing quotes. */
export function scanTag(source: Source): Scan | undefined {
  const { text, at } = source;
  const plainEnd = source.match(PLAIN_TAG, at);
  if (plainEnd >= 0) {
    const space = text.indexOf(' ', at);
    return {
      kind: 'tag',
      end: plainEnd,
      name: text.slice(at + 1, space),
      value: text.slice(space + 2, plainEnd - 2),
    };
  }
  const start = source.match(text[at] === '[' ? OPENING : OPENING_WITHOUT_BRACKET, at);
  if (start < 0) return scanBareTag(source);
  const name = decodeReferences(text.slice(at, start - 1).replace(/^\[*\s*|\s+$/g, ''));
  const tag = (valueEnd: number, end: number, damage?: 'unclosed'): Scan => ({
    kind: 'tag',
    end,
    name,
    value: unescapeTagValue(text.slice(start, valueEnd).replaceAll('\n', ' ')),
    damage,
  });

  const jsonEnd = roleOf(name) === 'houserules' ? source.match(JSON_VALUE, start) : -1;
  const closed = jsonEnd >= 0 && text[jsonEnd] === '"' ? source.match(CLOSING, jsonEnd + 1) : -1;
  if (closed >= 0) return { ...tag(start, closed), value: unwrapped(text.slice(start, jsonEnd)) };

  const stops = text[start - 1] === '"' ? STRAIGHT_STOP : CURLY_STOP;
  let lastQuote = -1;
  let stop = source.find(stops, start);
  for (; !['\n', ''].includes(source.found(stop)); stop = source.find(stops, stop + 1)) {
    if (text[stop] === '\\') {
      // An escaped quote may yet prove to be the end, as in "C:\games\".
      if (text[stop + 1] === '"') lastQuote = ++stop;
      else if (text[stop + 1] === '\\') stop++;
      continue;
    }
    const end = source.match(CLOSING, stop + 1);
    if (end >= 0) return tag(stop, end);
    const nextTag = NEXT_TAG.exec(text.slice(Math.max(start, stop - 100), stop));
    if (nextTag) {
      const bracket = stop - nextTag[0].length;
      return lastQuote === bracket - 1
        ? tag(lastQuote, bracket + 1)
        : tag(bracket, bracket + 1, 'unclosed');
    }
    lastQuote = stop;
  }

  if (lastQuote >= 0) {
    return tag(lastQuote, Math.max(lastQuote + 1, source.match(CLOSING, lastQuote + 1)));
  }
  const bracket = text.slice(start, stop).trimEnd().endsWith(']')
    ? text.lastIndexOf(']', stop - 1)
    : -1;
  const wrappedEnd = bracket < 0 ? source.match(WRAPPED_REST, stop) : -1;
  if (wrappedEnd >= 0) return tag(wrappedEnd - 1, source.match(CLOSING, wrappedEnd));
  const scan = tag(bracket < 0 ? stop : bracket, stop, 'unclosed');
  return bracket < 0 && roleOf(name) === 'fen'
    ? { ...scan, value: scan.value! + BROKEN_OFF }
    : scan;
}

/** A mailer breaks a line at its spaces, which JSON has only in labels, or else anywhere. */
function unwrapped(json: string): string {
  const spaced = json.replace(/"(?:name|ending)\\":\\"(?:\\{3}"|[^"])*/g, (label) =>
    label.replace(/\n/g, ' '),
  );
  return unescapeTagValue(spaced.includes('\n') ? json.replace(/\n/g, '') : spaced);
}

export function scanSetup(source: Source): Scan | undefined {
  const start = source.match(SETUP_OPENING, source.at);
  if (start < 0) return undefined;
  const end = source.match(SETUP_REST, start);
  const stop = end < 0 ? source.find(QUOTE_OR_BREAK, start) : source.text.indexOf('"', start);
  const value = source.text.slice(start, stop) + (source.found(stop) === '"' ? '' : BROKEN_OFF);
  return { kind: 'setup', end: Math.max(end, stop, source.match(SETUP_REST, stop)), value };
}

function scanBareTag(source: Source): Scan | undefined {
  const end = source.match(BARE_TAG, source.at);
  if (end < 0) return scanBareFen(source);
  const [, name, value] = /^(\w+)(.*)$/s.exec(source.text.slice(source.at + 1, end - 1))!;
  return { kind: 'bare-tag', end, name, value: value!.trim().replace(/^['‘](.*)['’]$/, '$1') };
}

/** One that is broken off, or too long for a bare tag. As stray text, it would leave the game at the usual start. */
function scanBareFen(source: Source): Scan | undefined {
  const start = source.match(BARE_FEN_OPENING, source.at);
  if (start < 0) return undefined;
  const stop = source.find(BRACKET_OR_BREAK, start);
  const tag = { kind: 'tag', name: 'FEN', value: source.text.slice(start, stop) } as const;
  return source.found(stop) === ']'
    ? { ...tag, end: stop + 1 }
    : { ...tag, end: stop, value: tag.value + BROKEN_OFF, damage: 'unclosed' };
}
