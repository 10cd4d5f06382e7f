/** As `list.at(-1)`, which Hermes may lack. */
export function lastOf<Item>(list: ArrayLike<Item>): Item | undefined {
  return list[list.length - 1];
}
