import { DraughtsError, parseFen, parsePdn, type PdnGame, type Variant } from 'draughtskit';
import { defaultWords } from 'draughtskit/ui';
import { checkHouse, HOUSE_TAG, newTree } from '../rules/rules.js';
import type { Source } from '../work/work.js';

/** A file shows within so many characters what it holds. */
const SAMPLE_LENGTH = 50_000;
const ONE_FEN = /^(\[FEN\s*"[^"]*"\s*\]|[WB]\s*:.*)$/i;
/** A colon and then a side's pieces, as even a broken FEN has. */
const LIKE_A_FEN = /:\s*[WB]\s*(K?\s*[a-p]?\d|:|$)/i;
/** Text may have a stray control character; pictures and archives are full of them. */
const MOST_CONTROLS = 0.02;

/** Only the library knows every encoding, but these tell text from a picture, and read a FEN. */
function sampleOf(source: Source): string {
  const sample = source.slice(0, SAMPLE_LENGTH);
  if (typeof sample === 'string') return sample.trim();
  const isMostlyPlain = (text: string): boolean =>
    /^\uFEFF/.test(text) || text.replace(/[^\s -~]/g, '').length > text.length / 2;
  const wide = ['utf-16le', 'utf-16be']
    .map((encoding) => new TextDecoder(encoding, { ignoreBOM: true }).decode(sample))
    .find(isMostlyPlain);
  return (wide ?? new TextDecoder().decode(sample)).trim();
}

/** Old files may be padded with control characters at their end. */
function isBinary(text: string): boolean {
  const controls = text.replace(/\P{Cc}|\s/gu, '').length;
  let padding = 0;
  while (/\p{Cc}/u.test(text.at(-1 - padding) ?? '')) padding++;
  return controls - padding > Math.max(2, text.length * MOST_CONTROLS);
}

function recordsIn(source: Source, preferredVariant?: Variant): PdnGame[] {
  return parsePdn(source.slice(0, SAMPLE_LENGTH), { preferredVariant });
}

function fenFault(fen: string, variant: Variant): string | undefined {
  try {
    parseFen(variant, fen);
    return undefined;
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    return `This is not a position of ${variant.name}. ${error.message}.`;
  }
}

/** Why nothing in it can be opened, if that is so. */
export function faultIn(source: Source, variant: Variant): string | undefined {
  const text = sampleOf(source);
  if (text === '') return 'There is nothing to open.';
  if (isBinary(text)) return 'This is not text, so it holds no games (PDN) or position (FEN).';
  if (ONE_FEN.test(text)) return fenFault(text, variant);

  const records = recordsIn(source, variant);
  const errorsOf = ({ problems }: PdnGame): PdnGame['problems'] =>
    problems.filter(({ severity }) => severity === 'error');
  const isShown = (record: PdnGame): boolean =>
    record.moves.length > 0 || (!!record.start && errorsOf(record).length === 0);
  if (records.some(isShown)) return undefined;
  const error = records.flatMap(errorsOf).find(({ code }) => code !== 'no-game');
  if (error) return defaultWords.pdnProblem(error, undefined);
  const fen = text.split(/[\r\n]+/).find((line) => LIKE_A_FEN.test(line));
  return (fen && fenFault(fen, variant)) ?? 'No game was found in this text.';
}

/** The house rules that its games carry, if any. */
export function houseOf(source: Source): ReturnType<typeof checkHouse> | undefined {
  const json = recordsIn(source).find(({ tags }) => tags[HOUSE_TAG])?.tags[HOUSE_TAG];
  return json === undefined ? undefined : checkHouse(json);
}

/** What the viewer is given. A FEN names no rules, so it becomes a game in those that were chosen. */
export function gamesIn(source: Source, variant: Variant): Source {
  const text = sampleOf(source);
  if (text === '') return newTree(variant, {}).toPdn();
  return ONE_FEN.test(text) ? newTree(variant, { fen: text }).toPdn() : source;
}
