import { dirname, resolve } from 'node:path';
import type { Variant } from '../../core/index.js';
import { connectDxp, listenDxp, startHubEngine } from '../../engines/index.js';
import { mustBeText } from '../../plumbing/checks.js';
import { show } from '../../plumbing/text.js';
import type { SearchLimits } from '../../search/index.js';
import { UsageError } from '../exit.js';
import { wholeNumberOf } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { weightsIn } from '../stored-files.js';
import { searcherWith } from '../worker.js';
import { DxpPlayer } from './dxp-player.js';
import type { Player } from './player.js';

type Start = (variant: Variant, terminal: Terminal) => Promise<Player>;
type Settings = Partial<Record<string, string>>;

const DEFAULTS = { args: 'hub', minutes: '5' };

export const PLAYER_HELP = `A PLAYER is one of these, and its settings follow it after commas:
  level:N                    Our search at a level from 1 to 8
  time:MS, depth:N, nodes:N  Our search, so limited for each move. Both kinds take weights
  hub:PROGRAM                A Hub engine. Settings: time, depth or nodes; args (${DEFAULTS.args}); cwd (its
                             folder); and any of its own parameters
  dxp:[HOST:]PORT            A DXP program that listens. Settings: minutes (${DEFAULTS.minutes}) for each game
  listen:[HOST:]PORT         A DXP program that connects to us within a minute; likewise`;

/** Reads a player such as `hub:./scan,depth=6,book=false`, and starts nothing yet. */
export function readPlayer(text: string, weightsFile: string | undefined): Start {
  const [first, ...rest] = text.split(',');
  const [, kind = '', value = ''] = /^(\w+):(.+)$/.exec(first!) ?? [];
  const settings: Settings = Object.fromEntries(
    rest.map((setting) => {
      const [, name, given] = /^([^=]+)=(.*)$/.exec(setting) ?? [];
      if (name === undefined) {
        throw new UsageError(mustBeText("a player's setting", 'NAME=VALUE', setting));
      }
      return [name, given!];
    }),
  );
  if (kind === 'hub') return hubPlayer(value, settings);
  if (kind === 'dxp' || kind === 'listen') return dxpPlayer(kind === 'listen', value, settings);
  const { weights = weightsFile, ...others } = settings;
  if (!['level', 'time', 'depth', 'nodes'].includes(kind) || Object.keys(others).length > 0) {
    throw new UsageError(`${show(text)} is no player`);
  }
  const level = kind === 'level' ? wholeNumberOf('level', value, 1, 8) : undefined;
  const limits = limitsOf({ [kind]: value });
  // It searches in a worker, so that signals and sockets are heard meanwhile.
  return async (variant, terminal) => {
    const searcher = searcherWith(terminal, (await weightsIn(weights, variant))?.toBytes());
    return {
      name: `draughtskit ${text}`,
      choose: async (game) =>
        (level
          ? await searcher.chooseMove(game, { level })
          : (await searcher.search(game, limits)).move)!,
      close: searcher.close.bind(searcher),
    };
  };
}

function limitsOf({ time, depth, nodes }: Settings): Omit<SearchLimits, 'signal'> {
  const numberOf = (name: string, text?: string, most?: number): number | undefined =>
    text === undefined ? undefined : wholeNumberOf(name, text, 1, most);
  return {
    milliseconds: numberOf('time', time),
    depth: numberOf('depth', depth, 100),
    nodes: numberOf('nodes', nodes),
  };
}

function hubPlayer(program: string, settings: Settings): Start {
  const isPath = /[\\/]/.test(program);
  const command = isPath ? resolve(program) : program;
  const {
    time,
    depth,
    nodes,
    args = DEFAULTS.args,
    cwd = isPath ? dirname(command) : undefined,
    ...parameters
  } = settings;
  const limits = limitsOf({ time, depth, nodes });
  return async (variant) => {
    const engine = await startHubEngine({
      command,
      args: args.match(/\S+/g) ?? [],
      cwd,
      variant,
      parameters: parameters as Record<string, string>,
    });
    return {
      name: [engine.id.name ?? program, engine.id.version].join(' ').trim(),
      begin: () => engine.newGame(),
      choose: async (game) => (await engine.search(game, limits)).move!,
      close: () => engine.close(),
    };
  };
}

function dxpPlayer(
  listens: boolean,
  address: string,
  { minutes = DEFAULTS.minutes, ...others }: Settings,
): Start {
  const [, host, portText = ''] = /^(?:\[?(.+?)\]?:)?([^:]*)$/.exec(address) ?? [];
  const port = wholeNumberOf('a port', portText, 0, 65_535);
  const time = wholeNumberOf('minutes', minutes, 1, 999);
  for (const name of Object.keys(others)) {
    throw new UsageError(`a DXP player has no setting ${show(name)}`);
  }
  return async (variant, terminal) => {
    const onChat = (text: string): void => {
      terminal.printError(`The DXP program says: ${text}`);
    };
    const options = { host, port, variant, onChat };
    if (!listens) return new DxpPlayer(address, await connectDxp(options), time, terminal);
    const listener = await listenDxp(options);
    terminal.printError(
      `Waiting for a DXP program to connect to ${listener.host}:${listener.port}`,
    );
    try {
      return new DxpPlayer(address, await listener.accept(), time, terminal);
    } finally {
      listener.close();
    }
  };
}
