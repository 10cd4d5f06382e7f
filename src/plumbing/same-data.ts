/** Whether two small values are the same as JSON, with their fields in the same order. */
export function isSameData(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
