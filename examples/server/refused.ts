/** A request that is turned down, with its HTTP status. */
export class Refused extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 405 | 409 | 413 | 422 | 429 | 503,
    readonly code: string,
    message: string,
    /** Further fields for the answer's `error`, and headers that go with it. */
    readonly more: { fields?: object; headers?: Record<string, string> } = {},
  ) {
    super(message);
  }
}
