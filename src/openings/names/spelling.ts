import { fold } from '../../plumbing/fold.js';

const MOST_SUGGESTIONS = 4;
const LEAST_LIKENESS = 0.4;

/** What is left of a name without its case, accents, spaces and punctuation. */
export function spellingOf(name: string): string {
  return fold(name)
    .replace(/&/g, 'and')
    .replace(/[\s\p{P}`´ʼ]/gu, '');
}

/** The names that hold the text, or share most of its pairs of letters; the likest first. */
export function nearNames(text: string, names: readonly string[]): string[] {
  const typed = spellingOf(text);
  const pairs = pairsIn(typed);
  return [...new Set(names)]
    .map((name) => {
      const spelling = spellingOf(name);
      const others = pairsIn(spelling);
      const shared = [...others].filter((pair) => pairs.has(pair)).length;
      const likeness = (2 * shared) / (pairs.size + others.size);
      return { name, likeness: likeness + Number(typed !== '' && spelling.includes(typed)) };
    })
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name }) => name);
}

/** The ends count too, so that a short name with one slip still has much in common. */
function pairsIn(spelling: string): Set<string> {
  const padded = ` ${spelling} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}
