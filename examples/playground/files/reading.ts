import { parsePdn, type PdnGame, type Variant } from 'draughtskit';
import { defaultWords } from 'draughtskit/ui';
import type { Source } from '../work/work.js';

/** A file shows within so many characters what it holds. */
const SAMPLE_LENGTH = 50_000;

function errorsOf({ problems }: PdnGame): PdnGame['problems'] {
  return problems.filter(({ severity }) => severity === 'error');
}

function isShown(record: PdnGame): boolean {
  return record.moves.length > 0 || (!!record.start && errorsOf(record).length === 0);
}

/** Why nothing in it can be opened, if that is so. */
export function faultIn(source: Source, preferredVariant: Variant): string | undefined {
  const records = parsePdn(source.slice(0, SAMPLE_LENGTH), { preferredVariant });
  if (records.length === 0) return 'There is nothing to open.';
  if (records.some(isShown)) return undefined;
  const error = records.flatMap(errorsOf).find(({ code }) => code !== 'no-game');
  if (!error) return 'No game was found in this text.';
  return error.code === 'not-text'
    ? `${error.message}.`
    : defaultWords.pdnProblem(error, undefined);
}
