import type { Variant } from 'draughtskit';
import { Searcher } from 'draughtskit/search';
import { type Family, familyOf } from 'draughtskit/weights';

let current: { readonly family: Family; readonly searcher: Searcher } | undefined;

/** One worker at a time. Its name tells it which family's weights to fetch. */
export function searcherFor(variant: Variant): Searcher {
  const family = familyOf(variant);
  if (current?.family !== family) {
    current?.searcher.close();
    const address = new URL('worker.js', document.baseURI);
    const searcher = new Searcher(() => new Worker(address, { type: 'module', name: family }));
    current = { family, searcher };
  }
  return current.searcher;
}
