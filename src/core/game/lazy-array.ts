import { INSPECT } from '../../plumbing/inspect.js';

/**
 * A frozen array that costs nothing to make. Reading asks `itemAt`; anything else, such as
 * listing its keys or trying to change it, first fills it in.
 */
export function lazyArray<Item>(length: number, itemAt: (index: number) => Item): readonly Item[] {
  // Debuggers look behind a proxy, so they need telling what it holds.
  const items: Item[] = Object.assign([], { [INSPECT]: filled });

  function filled(): Item[] {
    if (items.length < length) {
      Reflect.deleteProperty(items, INSPECT);
      for (let index = 0; index < length; index++) items.push(itemAt(index));
      Object.freeze(items);
    }
    return items;
  }

  function isIndex(key: string | symbol): boolean {
    const index = typeof key === 'string' ? Number(key) : NaN;
    return Number.isInteger(index) && index >= 0 && index < length && String(index) === key;
  }

  return new Proxy(items, {
    get: (_, key): unknown =>
      key === 'length' ? length : isIndex(key) ? itemAt(Number(key)) : Reflect.get(items, key),
    has: (_, key) => isIndex(key) || key in items,
    ownKeys: () => Reflect.ownKeys(filled()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(filled(), key),
    isExtensible: () => Reflect.isExtensible(filled()),
    preventExtensions: () => Reflect.preventExtensions(filled()),
    defineProperty: (_, key, descriptor) => Reflect.defineProperty(filled(), key, descriptor),
    deleteProperty: (_, key) => Reflect.deleteProperty(filled(), key),
    set: () => false,
  });
}
