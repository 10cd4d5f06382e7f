import { DraughtsError } from '../../plumbing/errors.js';
import type { Variant } from '../rules/variant.js';
import { checkStart } from './check-start.js';
import { storedVariant } from './from-json.js';

/** A thousand chequered boards of 8×8. A variant's tables take up to 5 kB for each square. */
const MAX_SQUARES = 32_000;

/** The sets of house rules in one file. Each is made once, and together they are of limited size. */
export class RuleSets {
  private readonly known = new Map<unknown, Variant>();
  private squares = 0;

  /** A game from a position of its own can be played even if the variant's start cannot. */
  read(rules: unknown, hasOwnStart: boolean): Variant {
    let variant = this.known.get(rules);
    if (!variant) {
      if (this.squares >= MAX_SQUARES) {
        const cause = `The file's sets of rules have boards of over ${MAX_SQUARES} squares in all`;
        throw new DraughtsError('too-large', `${cause}; read it in parts`);
      }
      this.known.set(rules, (variant = storedVariant(rules)));
      this.squares += variant.board.squares.length;
    }
    if (!hasOwnStart) checkStart(variant);
    return variant;
  }
}
