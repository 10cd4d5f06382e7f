import { EventSourceParserStream } from 'eventsource-parser/stream';

/** Sends a GET, or a POST if there is a body, and gives the reply's fields with its status. */
export function client(origin) {
  return async (path, body, token) => {
    const response = await fetch(`${origin}${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    });
    return { status: response.status, ...(await response.json()) };
  };
}

/** Opens an event stream. `next()` gives the next view, or `undefined` at the stream's end; `next(name)` another event. */
export async function openEvents(url, headers) {
  const closer = new AbortController();
  const response = await fetch(url, { headers, signal: closer.signal });
  const events = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  return {
    status: response.status,
    close: () => closer.abort(),
    async next(name) {
      let value;
      do ({ value } = await events.read());
      while (value && value.event !== name);
      return value && { eventId: value.id, ...JSON.parse(value.data) };
    },
  };
}
