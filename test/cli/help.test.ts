import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import { readFlags } from '../../src/cli/flags.js';
import { cli } from '../support/cli.js';

const helpOf = async (name) => (await cli(['help', name])).out.replace(/\s+/g, ' ');

test.each(['help', '--help', '-h', 'help help', 'nonsense --help'])(
  '%s gives a line to each command',
  async (args) => {
    const { code, out } = await cli(args);
    expect([code, out.match(/^ {2}\w+/gm)]).toEqual([0, COMMANDS.map(({ name }) => `  ${name}`)]);
    expect(out.split('\n').length).toBeLessThan(COMMANDS.length + 12);
  },
);

test.each(COMMANDS)('$name has its own help, however it is asked for', async ({ name, flags }) => {
  const help = await cli(['help', name]);
  expect(help.out).toMatch(new RegExp(`^Usage: draughtskit ${name}\\b`));
  expect([...help.out.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)].map(([, flag]) => flag)).toEqual([
    ...Object.keys(flags),
    'help',
    'version',
  ]);
  expect(help.out).not.toMatch(/.{101}/);
  for (const args of [`${name} --help`, `${name} -h`, `-h ${name}`]) {
    expect(await cli(args)).toEqual(help);
  }
});

test('help refuses an unknown command', async () => {
  expect(await cli('help nonsense')).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining('unknown command "nonsense"; the commands are moves,'),
  });
});

test('bad usage points to the help of its command', async () => {
  expect((await cli('match level:1')).err).toContain('Try draughtskit match --help');
});

test.each([
  ['best', 'milliseconds', 1000, 'depth'],
  ['best', 'lines', 1],
  ['annotate', 'nodes', 30_000, 'milliseconds'],
  ['book', 'plies', 20],
  ['tables', 'megabytes', 1000],
  ['match', 'games', 2, 'deck'],
  ['convert', 'separator', 'x'],
])('%s shows and uses the default of --%s', async (name, flag, value, rival) => {
  expect(await helpOf(name)).toMatch(new RegExp(`--${flag} [^(]+\\([^)]*default: ${value}\\b`));
  const flags = { [flag]: COMMANDS.find((command) => command.name === name).flags[flag] };
  expect(readFlags(flags, {})[flag]).toBe(value);
  if (rival) expect(readFlags(flags, { [rival]: ['1'] })[flag]).toBeUndefined();
});

test('the last of a repeated flag counts, on either side of the command', async () => {
  expect((await cli('-v russian perft 1 -v international')).out).toBe('9\n');
});

test('the commands agree on the form of each flag, so that it may stand before them', () => {
  const declared = COMMANDS.flatMap(({ flags }) => Object.entries(flags));
  const forms = new Set(declared.map(([name, { takes, short }]) => [name, !takes, short].join()));
  expect(forms.size).toBe(new Map(declared).size);
});
