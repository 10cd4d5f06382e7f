import { checkTags } from '../plumbing/checks.js';
import { readDate } from './dates.js';
import { fold } from '../plumbing/fold.js';

/** Who played a game, and when. What is not known is `undefined`. */
export interface GameSummary {
  /** The player that the tags call White, or `P1`. */
  readonly white: string | undefined;
  /** The player that the tags call Black, or `P2`. */
  readonly black: string | undefined;
  /** As `2009-04-17`, `2009-04` or `2009`, as far as it is sure. */
  readonly date: string | undefined;
}

/** By standard tag: its other names, as {@link fold} leaves them. */
const OTHER_NAMES: Record<string, readonly string[]> = {
  white: ['bianco', 'blanc', 'blancs', 'blancas', 'brancas', 'wit', 'weiss', 'p1'],
  black: ['nero', 'noir', 'noirs', 'negras', 'pretas', 'zwart', 'schwarz', 'p2'],
  date: ['data', 'datum', 'fecha', 'utcdate', 'eventdate', 'anno', 'year'],
  event: ['evenement', 'evento', 'dati'],
  round: ['manche', 'ronde', 'turno'],
  result: ['resultat', 'resultado', 'risultato'],
  opening: ['apertura'],
};

/** The known values of a tag under any of its names, the likeliest first. */
export function valuesOf(tags: Readonly<Record<string, string>>, name: string): string[] {
  const wanted = fold(name);
  const names = [wanted, ...(Object.hasOwn(OTHER_NAMES, wanted) ? OTHER_NAMES[wanted]! : [])];
  const entries = Object.entries(tags).map(
    ([given, value]) => [fold(given), value.trim()] as const,
  );
  return names
    .flatMap((each) => entries.filter(([given]) => given === each).map(([, value]) => value))
    .filter((value) => !['', '?'].includes(value));
}

/**
 * The players and date of a game, whatever its file calls them and however it spells the date.
 *
 * @example
 * ```ts
 * import { summarize } from 'draughtskit/archives';
 *
 * summarize({ Bianco: 'A', Nero: 'B', Date: '17 april 2009' }); // => { white: 'A', black: 'B', date: '2009-04-17' }
 * ```
 */
export function summarize(tags: Readonly<Record<string, string>>): GameSummary {
  checkTags('tags', tags);
  return {
    white: valuesOf(tags, 'white')[0],
    black: valuesOf(tags, 'black')[0],
    date: valuesOf(tags, 'date').map(readDate).find(Boolean),
  };
}
