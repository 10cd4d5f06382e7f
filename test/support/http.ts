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
