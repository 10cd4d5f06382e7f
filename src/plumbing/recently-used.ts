/** A cache that keeps only the values that were last used. */
export class RecentlyUsed<Value> {
  /** The latest used is last. */
  private readonly values = new Map<string, Value>();

  constructor(private readonly limit: number) {}

  get(key: string): Value | undefined {
    const value = this.values.get(key);
    return value && this.set(key, value);
  }

  set(key: string, value: Value): Value {
    const { values, limit } = this;
    values.delete(key);
    values.set(key, value);
    if (values.size > limit) values.delete(values.keys().next().value!);
    return value;
  }
}
