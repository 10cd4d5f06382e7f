import type { GameView } from '../view.js';

const RETRY_MILLISECONDS = 1000;

/** A GET, or a POST if there is a body. Throws the server's own words for a refusal. */
export async function request<Answer>(
  path: string,
  token?: string,
  body?: object,
): Promise<Answer> {
  const response = await fetch(path, {
    method: body ? 'POST' : 'GET',
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error('The server cannot be reached');
  });
  // A proxy answers for a server that is down, and not in JSON.
  const answer = (await response.json().catch(() => {
    throw new Error(`The server cannot be reached (status ${response.status})`);
  })) as Answer & { error?: { message: string } };
  if (answer.error) throw new Error(answer.error.message);
  return answer;
}

/** Calls back with each view until the game ends, and with `undefined` when the connection is lost. */
export function follow(url: string, onView: (view?: GameView) => void): void {
  const events = new EventSource(url);
  events.onmessage = ({ data }: MessageEvent<string>) => {
    const view = JSON.parse(data) as GameView;
    if (view.outcome) events.close();
    onView(view);
  };
  // Left to itself, an `EventSource` gives up for good on any error status, as from a proxy.
  events.onerror = () => {
    events.close();
    onView();
    setTimeout(follow, RETRY_MILLISECONDS, url, onView);
  };
}
