import { formatPdn, GameTree, parsePdn, type PdnGame, type Variant } from 'draughtskit';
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

/**
 * What the viewer is given. It would take a crowded FEN for one of a smaller board, so a lone FEN
 * that fits the chosen rules is made to name them.
 */
export function gamesIn(source: Source, variant: Variant): Source {
  // A first visit has no text yet, and the viewer takes an empty one for no change.
  if (source === '') return new GameTree(variant).toPdn();
  if (source.length > SAMPLE_LENGTH) return source;
  const [guess, ...others] = parsePdn(source, { preferredVariant: variant });
  const isLoneFen =
    others.length === 0 && guess?.moves.length === 0 && Object.keys(guess.tags).join() === 'FEN';
  if (!isLoneFen || guess.variant === variant) return source;
  const chosen = parsePdn(source, { variant })[0]!;
  return isShown(chosen) ? formatPdn(chosen) : source;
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
