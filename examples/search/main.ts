import { variants } from 'draughtskit';
import { matchAgainstRandom } from './match.js';

console.log('Alpha-beta at four plies, against random moves:');
console.table(
  Object.fromEntries(
    variants.map((variant) => [variant.id, matchAgainstRandom(variant, 10, 4, Math.random)]),
  ),
);
