import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/cli/match/random.js';
import { getVariant } from '../../src/core/index.js';
import { Evaluator, type Weights } from '../../src/search/evaluation/evaluator.js';
import { familyOf } from '../../src/search/evaluation/families.js';
import { featureCountOf, KING, MAN } from '../../src/search/evaluation/features.js';
import { gridOf } from '../../src/search/evaluation/geometry.js';
import { fit, inHundredths } from './fit.js';
import { playGames, type Sample } from './self-play.js';

// Tunes the weights of the families named, starting from material alone. A run is repeatable.

const FILE = 'src/search/evaluation/weights.json';
const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '1500' }, rounds: { type: 'string', default: '4' } },
  allowPositionals: true,
});

function save(family: string, weights: Weights): void {
  const all = { ...(JSON.parse(readFileSync(FILE, 'utf8')) as object), [family]: weights };
  const lines = Object.entries(all).map(([name, each]) => `"${name}": ${JSON.stringify(each)}`);
  writeFileSync(FILE, `{\n${lines.sort().join(',\n')}\n}\n`);
}

function tune(name: string): void {
  const variant = getVariant(name);
  const family = familyOf(variant);
  // In giveaway a man has no steady worth to scale by.
  const countsMaterial = family !== 'antidraughts';
  const grid = gridOf(variant.board);
  const material = new Array<number>(featureCountOf(grid)).fill(0);
  material[MAN] = countsMaterial ? 100 : 0;
  material[KING] = material[MAN] * (variant.movement.flyingKings ? 2.5 : 1.3);
  let weights: Weights = { ...grid, opening: material, ending: material };
  let earlier: Sample[] = [];
  for (let round = 1; round <= Number(values.rounds); round++) {
    const fresh = playGames(variant, new Evaluator(variant, weights), Number(values.games), round);
    const samples = [...fresh, ...earlier];
    weights = inHundredths(fit(weights, samples, seededRandom(round)), samples, countsMaterial);
    earlier = fresh;
    save(family, weights);
    console.log(`${family}, round ${round}: ${samples.length} positions`);
  }
}

positionals.forEach(tune);
