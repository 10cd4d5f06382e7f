import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { checkVariant } from '../../common/arguments.js';
import { describeRules } from '../../common/rules.js';
import { DraughtsError, international } from '../../core/index.js';
import {
  checkFunction,
  checkObject,
  checkOptions,
  checkPositive,
  wholeNumber,
} from '../../plumbing/checks.js';
import { DEFAULT_TIMEOUT, Inbox, startTimer, timeoutError } from '../inbox.js';
import { Connection, DEFAULT_WAIT } from './connection.js';
import { NAME_LENGTH, printable } from './messages.js';
import type { DxpConnection, DxpListener, DxpOptions } from './types.js';

const LOOPBACK = '127.0.0.1';
const PORT = 27531;
const MAX_WAITING = 16;

function addressOf(options: DxpOptions): { host: string; port: number } {
  checkOptions('options', options, {
    // An empty host would mean every interface.
    host: printable(255),
    port: wholeNumber(0, 65_535),
    name: printable(NAME_LENGTH),
    variant: checkObject,
    timeout: checkPositive,
    onChat: checkFunction,
    onLine: checkFunction,
  });
  const { host = LOOPBACK, port = PORT, variant = international } = options;
  checkVariant(variant);
  if (variant.stacking || describeRules(variant).board !== describeRules(international).board) {
    throw new DraughtsError(
      'unknown-variant',
      `DXP cannot carry ${variant.name}: it has only single pieces on the international board`,
    );
  }
  return { host, port };
}

function failureTo(action: string, error: unknown): DraughtsError {
  if (error instanceof DraughtsError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  const cause =
    { ECONNREFUSED: 'nothing listens there', EADDRINUSE: 'the port is in use' }[code ?? ''] ??
    message;
  return new DraughtsError('engine-failed', `Cannot ${action}: ${cause}`, { cause: error });
}

/** Connects to a program that listens for DXP. */
export async function connectDxp(options: DxpOptions = {}): Promise<DxpConnection> {
  const { host, port } = addressOf(options);
  const { timeout = DEFAULT_TIMEOUT } = options;
  const socket = connect(port, host);
  const timer = startTimer(
    () => socket.destroy(timeoutError(`connection to ${host}:${port}`, timeout)),
    timeout,
  );
  try {
    await once(socket, 'connect');
    return new Connection(socket, options);
  } catch (error) {
    throw failureTo(`connect to ${host}:${port}`, error);
  } finally {
    clearTimeout(timer);
  }
}

/** Listens for DXP programs, on loopback unless another host is given. */
export async function listenDxp(options: DxpOptions = {}): Promise<DxpListener> {
  const { host, port } = addressOf(options);
  const arrivals = new Inbox<Socket>();
  const waiting = new Set<Socket>();
  const server = createServer({ pauseOnConnect: true }, (socket) => {
    socket.on('error', () => undefined);
    if (waiting.size === MAX_WAITING) {
      socket.destroy();
      return;
    }
    waiting.add(socket);
    arrivals.put(socket);
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw failureTo(`listen on ${host}:${port}`, error);
  });
  server.on('error', (error) => {
    arrivals.fail(failureTo('accept a connection', error));
  });
  const bound = server.address() as AddressInfo;
  return {
    host: bound.address,
    port: bound.port,
    async accept(waitOptions = {}) {
      checkOptions('options', waitOptions, { timeout: checkPositive });
      const { timeout = DEFAULT_WAIT } = waitOptions;
      const deadline = performance.now() + timeout;
      for (let socket; (socket = await arrivals.take(deadline));) {
        waiting.delete(socket);
        if (!socket.destroyed) return new Connection(socket.resume(), options);
      }
      throw timeoutError(`connection to port ${bound.port}`, timeout);
    },
    close() {
      server.close();
      for (const socket of waiting) socket.destroy();
      arrivals.fail(new DraughtsError('engine-failed', 'The listener has been closed'));
    },
  };
}
