import { international, parsePdn } from '../core/index.js';

/** A game of an archive, unread but for its tags. */
export interface PdnEntry {
  /** As `parsePdn` gives them. */
  readonly tags: Readonly<Record<string, string>>;
  /** Where its bytes start in the file. */
  readonly offset: number;
  /** How many bytes it has. */
  readonly length: number;
}

/** A part of a file that starts and ends between games. */
export interface Section {
  readonly bytes: Uint8Array;
  /** One character for each byte or, in UTF-16, for each two. Only its ASCII can be trusted. */
  readonly text: string;
  readonly offset: number;
  readonly encoding: string | undefined;
}

export const TAG_START = /\[+[^\s"[\]%]+ +"/;
/** After any byte-order mark. Some files have a literal `\r` after each tag. */
const HEADER = /^[^[\r\n]{0,3}(?:\s*\[[^\r\n"]*"[^\r\n]*?"\](?:\\r)?)+/;
/** With nothing in its value that the reader would mend or unescape. */
const PLAIN_TAG = /\s*\[(\w+) +"((?:[^"\\&\p{C}\p{Z}\p{Pi}\p{Pf}]| |& )*)"\](?:\\r)?/uy;
const UTF_8 = /* @__PURE__ */ new TextDecoder();
const COMMENT = /\{[^{}]*\}/g;
/** What may start another game: a tag, a bare FEN, or more after a result. */
const FURTHER_GAME = /[[{}]|[WB]:[WB]|(?:^|\s)(?:\*|[012]-[012]|1\/2-1\/2)\s+[^\s\\]/;
const MOVE_ONE = /[\s*]1[.)]/g;

function holdsOneGame(movetext: string): boolean {
  const play = movetext.replace(COMMENT, ' ');
  // Past the first move, a number 1 may start a game that has no tags.
  MOVE_ONE.lastIndex = play.search(/[-x:]|$/);
  return !MOVE_ONE.test(play) && !FURTHER_GAME.test(play);
}

/** Most sections are one plain game. The full reader sorts out the rest, so that both always agree. */
export function entriesIn(section: Section): PdnEntry[] {
  const { bytes, text, offset } = section;
  const header = HEADER.exec(text)?.[0];
  const isOneGame = header !== undefined && holdsOneGame(text.slice(header.length));
  const tags = isOneGame ? tagsIn(section, header) : undefined;
  return tags ? [{ tags, offset, length: bytes.length }] : readInFull(section);
}

function tagsIn({ bytes, text, encoding }: Section, header: string): PdnEntry['tags'] | undefined {
  const headerBytes = bytes.subarray(0, (header.length * bytes.length) / text.length);
  const isAscii = !/[^\0-\x7f]/.test(header);
  const decoded = isAscii
    ? header
    : (encoding ? new TextDecoder(encoding) : UTF_8).decode(headerBytes);
  const tags = decoded.includes('\ufffd') ? undefined : plainTagsIn(decoded);
  if (tags) return tags;
  // With no moves to go by, naming any variant spares the reader its guessing.
  const [game, another] = parsePdn(headerBytes, { encoding, variant: international });
  const hasOnlyTags =
    game?.unread === '' && game.moves.length === 0 && Object.keys(game.tags).length > 0;
  return hasOnlyTags && !another ? game.tags : undefined;
}

function plainTagsIn(header: string): PdnEntry['tags'] | undefined {
  const tags: Record<string, string> = {};
  let end = (PLAIN_TAG.lastIndex = 0);
  for (let tag; (tag = PLAIN_TAG.exec(header)); end = PLAIN_TAG.lastIndex) {
    if (tag[1]! in tags) return undefined;
    tags[tag[1]!] = detached(tag[2]!);
  }
  return header.slice(end).trim() === '' ? tags : undefined;
}

/** A slice would keep the whole chunk that it came from alive, for as long as an index holds it. */
function detached(text: string): string {
  return ` ${text}`.slice(1);
}

function readInFull({ bytes, text, offset, encoding }: Section): PdnEntry[] {
  const games = parsePdn(bytes, { encoding }).filter(({ problems }) =>
    problems.every(({ code }) => code !== 'no-game'),
  );
  const lineStarts = [
    0,
    ...Array.from(text.matchAll(/\r\n?|\n/g), ({ index, 0: end }) => index + end.length),
  ];
  function startOf(line: number | undefined): number {
    if (line === undefined) return bytes.length;
    const lineStart = lineStarts[line - 1] ?? 0;
    // What stands before a tag on its line is the end of the last game.
    const column = Math.max(0, text.slice(lineStart, lineStarts[line]).search(TAG_START));
    return ((lineStart + column) * bytes.length) / text.length;
  }
  return games.map(({ tags, line }, index) => {
    let next = index + 1;
    while (games[next]?.line === line) next++;
    return {
      tags,
      offset: offset + startOf(line),
      length: startOf(games[next]?.line) - startOf(line),
    };
  });
}
