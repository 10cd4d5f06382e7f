export { type Family, familyOf } from '../common/families.js';
export {
  antidraughtsWeights,
  bashniWeights,
  breakthroughWeights,
  dameoWeights,
  englishWeights,
  frisianWeights,
  gothicWeights,
  internationalWeights,
  lascaWeights,
  russianWeights,
  turkishWeights,
} from './families.js';
export { weightsFor } from './weights-for.js';
