import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { once } from 'node:events';
import { join } from 'node:path';
import { connectDxp, startHubEngine } from 'draughtskit/engines';
import { onTestFinished } from 'vitest';
import { conformance } from './helpers.js';

export const [HUB_TRANSCRIPT, ...DXP_TRANSCRIPTS] = conformance('engine-transcripts');

let scripts = 0;

/**
 * Writes a Hub engine that answers each command with the lines listed for it, or runs its code. It
 * logs what it hears, and its process id, beside itself.
 */
export function standIn(folder, answers) {
  const file = join(folder, `stand-in-${++scripts}.cjs`);
  const all = { hub: ['id name=StandIn', 'wait'], init: ['ready'], ping: ['pong'], ...answers };
  writeFileSync(
    file,
    `const fs = require('node:fs');
     const answers = ${JSON.stringify(all)};
     fs.appendFileSync(__filename + '.pids', process.pid + '\\n');
     setInterval(() => {}, 1000);
     require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
       fs.appendFileSync(__filename + '.log', line + '\\n');
       const answer = answers[line.split(' ')[0]] ?? (line === 'quit' ? 'process.exit()' : []);
       if (typeof answer === 'string') eval(answer);
       else for (const text of answer) console.log(text);
     });`,
  );
  return { file, program: { command: process.execPath, args: [file] } };
}

/** Closes an engine, a connection or a listener when the test ends. */
export function kept(closable) {
  onTestFinished(() => closable.close());
  return closable;
}

export const launch = async (options) => kept(await startHubEngine(options));

/** What a stand-in has written beside itself: its `log` or its `pids`. */
export const linesOf = (file, ending) =>
  readFileSync(`${file}.${ending}`, 'utf8').trim().split('\n');

export function isRunning(pid) {
  try {
    // An orphan that has been killed may wait a while to be reaped.
    const status = `/proc/${Number(pid)}/status`;
    return (
      process.kill(Number(pid), 0) &&
      !(existsSync(status) && readFileSync(status, 'utf8').includes('zombie'))
    );
  } catch {
    return false;
  }
}

/** A socket that reads and writes DXP messages as they stand. */
function rawPeer(socket) {
  let heard = '';
  socket
    .setEncoding('latin1')
    .on('data', (text) => (heard += text))
    .on('error', () => {});
  return {
    socket,
    send: (...messages) => socket.write(messages.map((message) => `${message}\0`).join('')),
    async hear() {
      while (!heard.includes('\0')) await once(socket, 'data');
      const [message] = heard.split('\0');
      heard = heard.slice(message.length + 1);
      return message;
    },
  };
}

/** Listens on loopback for one connection. */
export async function rawListener() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const peer = once(server, 'connection').then(([socket]) => (server.close(), rawPeer(socket)));
  return { port: server.address().port, peer };
}

export const rawClient = (port) => rawPeer(connect(port, '127.0.0.1'));

export async function toRawPeer(options = {}) {
  const { port, peer } = await rawListener();
  return [kept(await connectDxp({ port, ...options })), await peer];
}

/** Starts a game that we have asked for. */
export async function againstRawPeer(proposal = {}, options = {}) {
  const [connection, peer] = await toRawPeer(options);
  const requested = connection.requestGame(proposal);
  await peer.hear();
  peer.send(`A${'Raw'.padEnd(32)}0`);
  return { connection, peer, remote: await requested };
}
