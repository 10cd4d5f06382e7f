import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { formatMove } from 'draughtskit';
import { liveGameFromJSON } from 'draughtskit/live';
import pg from 'pg';
import { Match, type Plan, Tally } from './match.js';
import { startPostgres, startServer } from './processes.js';

// Timed games over two server processes and one PostgreSQL, with one process killed halfway.

const PLIES = 40;
/** How many games are played at once, as in `load.ts 20 200`. */
const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [50, 500];
const RUNS = SIZES.flatMap((games) => [1000, 0].map((thinking) => ({ games, thinking })));
const UNLIMITED = { MAX_REQUESTS: '1000000', MAX_CLIENT_STREAMS: '10000' };

/** Holds what is stored against what the players sent and were told. */
async function audit(database: pg.Client, match: Match): Promise<void> {
  const { id, sent, acknowledged, results } = match;
  const query = 'SELECT json, version FROM games WHERE id = $1';
  const [row] = (await database.query<{ json: string; version: number }>(query, [id])).rows;
  const { game, version } = liveGameFromJSON(row!.json);
  const stored = game.history.map(({ before, move }) => formatMove(before, move));
  assert(
    acknowledged.every((ply) => ply < stored.length),
    `${id} lost an acknowledged move`,
  );
  assert.deepEqual(stored, sent.slice(0, stored.length), `${id} holds other moves than were sent`);
  assert(game.outcome && results.length >= 2, `${id} has no result`);
  for (const result of results) assert.deepEqual(result, game.outcome, `${id} had two results`);
  // One save made the row, one each move, and one an ending off the board. An outage adds more.
  const saves = 1 + stored.length + Number(game.reopen());
  assert(row!.version >= saves, `${id} was saved too seldom`);
  assert.equal(version, stored.length, `${id} had a move played twice`);
}

function percentiles(times: number[]): string {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))]!;
  return [0.5, 0.99, 1].map((share) => at(share).toFixed(0)).join(' / ');
}

async function run(database: pg.Client, url: string, games: number, plan: Plan): Promise<string> {
  const start = (): ReturnType<typeof startServer> =>
    startServer({ DATABASE_URL: url, ...UNLIMITED });
  const servers = await Promise.all([start(), start()]);
  try {
    const halfway = (games * plan.plies) / 2;
    const tally = new Tally((count) => {
      if (count === halfway) void servers[0].stop('SIGKILL');
    });
    const urls = servers.map((server) => server.url);
    const matches = await Promise.all(
      Array.from({ length: games }, (_, number) => Match.create(urls, number, plan, tally)),
    );
    await Promise.all(matches.map((match) => match.play()));
    assert(tally.answers.length > halfway, 'The games ended before a server was killed');
    for (const match of matches) await audit(database, match);

    const seconds = (tally.lastAnsweredAt - tally.firstSentAt) / 1000;
    return [
      games,
      plan.thinking > 0 ? `${plan.thinking / 1000} s` : 'None',
      (tally.answers.length / seconds).toFixed(0),
      ...[tally.answers, tally.deliveries, tally.flags].map(percentiles),
      `${tally.resent} (${tally.storedUnanswered})`,
    ].join(' | ');
  } finally {
    for (const server of servers) process.stderr.write((await server.stop('SIGTERM')).errors);
  }
}

const { POSTGRES_BIN } = process.env;
if (!POSTGRES_BIN) {
  console.error("Set POSTGRES_BIN to the folder of PostgreSQL's initdb and pg_ctl.");
  process.exit(2);
}
const postgres = startPostgres(POSTGRES_BIN);
const database = new pg.Client(postgres.url);
try {
  await database.connect();
  console.log(
    `\nNode ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`,
  );
  console.log('Times are in milliseconds: median / 99th percentile / longest\n');
  console.log(
    '| Games | Thinking | Moves a second | Answer | To the opponent | Flag | Sent again (already stored) |',
  );
  console.log('| --: | --- | --: | --: | --: | --: | --: |');
  for (const { games, thinking } of RUNS) {
    console.log(`| ${await run(database, postgres.url, games, { plies: PLIES, thinking })} |`);
  }
  console.log('\nNo acknowledged move was lost or stored twice, and every game has one result.');
} finally {
  await database.end();
  postgres.stop();
}
