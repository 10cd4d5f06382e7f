/**
 * Lends scratch space to one call at a time, so a user's rule may call the library from within it.
 * What is not given back, as after an error, is simply dropped.
 */
export class Pool<Item> {
  private spare: Item | undefined = undefined;

  constructor(private readonly create: () => Item) {}

  borrow(): Item {
    const item = this.spare ?? this.create();
    this.spare = undefined;
    return item;
  }

  giveBack(item: Item): void {
    this.spare = item;
  }
}
