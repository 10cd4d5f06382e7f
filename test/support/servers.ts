import { expect, onTestFinished } from 'vitest';
import * as processes from '../../bench/live/processes.js';
import { client } from './http.js';

/** The server example in a process of its own, until the test ends. */
export async function startServer(env) {
  const server = await processes.startServer(env);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, request: client(server.url) };
}

/** Stops a server with this signal in mid-game, and plays on with another. */
export async function expectToSurvive(env, signal, meanwhile) {
  const first = await startServer(env);
  const { id, tokens } = await first.request('/games', { variant: 'english', private: true });
  await meanwhile?.(first);
  await first.request(`/games/${id}/moves`, { move: '11-15', ply: 0 }, tokens.black);
  await first.request(`/games/${id}/draw`, {}, tokens.black);
  await first.stop(signal);

  const { request } = await startServer(env);
  expect(await request(`/games/${id}`, undefined, tokens.white)).toMatchObject({
    ply: 1,
    offer: { by: 'black' },
  });
  expect((await request(`/games/${id}/moves`, { move: '22-18', ply: 1 }, tokens.white)).ply).toBe(
    2,
  );
}
