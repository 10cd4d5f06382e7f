import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Family } from '../../src/common/families.js';
import { getVariant } from '../../src/core/index.js';
import { buildTables } from '../../src/endgames/index.js';
import type { Layout } from '../../src/search/evaluation/shape.js';
import { checkWeights, loadWeights } from '../../src/search/evaluation/weights.js';
import { trainWeights } from '../../src/search/index.js';
import { materialWeights, smallWeightsOf } from './extracts.js';

// Trains each family's weights in `build/weights/`, from material alone unless a file is there to
// go on from, and then writes them into the source.

/** How many patterns each family keeps in the small weights. */
const SMALL_PATTERNS: Record<Family, number> = {
  international: 500,
  russian: 250,
  english: 150,
  frisian: 0,
  turkish: 0,
  dameo: 0,
  gothic: 0,
  bashni: 0,
  lasca: 0,
  antidraughts: 0,
  breakthrough: 0,
};
/** Where a family has more than the first layout's windows. */
const LAYOUTS: Partial<Record<Family, Layout>> = {
  english: {
    men: [
      [0, 2],
      [4, 0],
      [0, 4],
      [2, 2],
      [-2, 2],
    ],
    kings: [[0, 2]],
    balances: true,
    mobility: false,
  },
  russian: {
    men: [
      [0, 2],
      [4, 0],
    ],
    kings: [],
    balances: true,
    mobility: false,
  },
};
/** Where tables of so many pieces give the results of a family's endings. */
const TABLE_PIECES: Partial<Record<Family, number>> = { english: 5, russian: 4 };
const SMALL_FILE = 'src/search/evaluation/small-weights.json';

const { values, positionals } = parseArgs({
  options: { games: { type: 'string' } },
  allowPositionals: true,
});
const small = JSON.parse(readFileSync(SMALL_FILE, 'utf8')) as Record<string, unknown>;
mkdirSync('build/weights', { recursive: true });
for (const family of positionals as Family[]) {
  if (!(family in SMALL_PATTERNS)) throw new Error(`${family} heads no family`);
  const variant = getVariant(family);
  const file = `build/weights/${family}.weights`;
  if (values.games) {
    const pieces = TABLE_PIECES[family];
    const trained = trainWeights(variant, {
      games: Number(values.games),
      weights: existsSync(file)
        ? loadWeights(variant, readFileSync(file))
        : materialWeights(variant, LAYOUTS[family]),
      tables: pieces ? buildTables(variant, { pieces }) : undefined,
    });
    writeFileSync(file, trained.toBytes());
  }
  const bytes = readFileSync(file);
  const weights = checkWeights(file, loadWeights(variant, bytes), variant);
  writeFileSync(`src/weights/data/${family}.json`, `"${bytes.toString('hex')}"\n`);
  small[family] = smallWeightsOf(weights, SMALL_PATTERNS[family]);
  writeFileSync(SMALL_FILE, `${JSON.stringify(small)}\n`);
}
