import type { Variant } from 'draughtskit';
import { Searcher } from 'draughtskit/search';
import { isHouse, rulesOf } from '../rules/rules.js';

let current: { readonly variant: Variant; readonly searcher: Searcher } | undefined;

/** One worker at a time. Its name tells it which built-in variant's weights to fetch. */
export function searcherFor(variant: Variant): Searcher {
  if (current?.variant !== variant) {
    current?.searcher.close();
    const name = isHouse(rulesOf(variant)) ? '' : variant.id;
    const address = new URL('worker.js', document.baseURI);
    const searcher = new Searcher(() => new Worker(address, { type: 'module', name }));
    current = { variant, searcher };
  }
  return current.searcher;
}
