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

const TROUBLES = {
  busy: 'The server is busy. Try again in a moment.',
  outage: 'The server cannot reach its games. Try again in a moment.',
};

/** The fault is the server's, so the client should send the same request again. */
export function unavailable(code: keyof typeof TROUBLES): Refused {
  return new Refused(503, code, TROUBLES[code], { headers: { 'Retry-After': '1' } });
}
