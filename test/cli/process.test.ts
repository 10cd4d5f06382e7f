import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bundleScript, scratchFolder } from '../support/bundle.js';

const folder = scratchFolder();
const command = bundleScript(folder, 'cli', "import './src/cli/bin.ts';");
const at = (name) => join(folder, name);
const GAME = '[GameType "20"] 1. 32-28 *\n';

function start(args, stdout) {
  const child = spawn(process.execPath, [command, ...args.split(' ')], {
    cwd: folder,
    stdio: ['pipe', stdout, 'ignore'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** The limit on a file's size ends a command that feeds on its own output. */
function shell(line) {
  const script = `ulimit -f 100; exec "$0" "$1" ${line}`;
  const options = { cwd: folder, encoding: 'utf8', timeout: 30_000 };
  return spawnSync('sh', ['-c', script, process.execPath, command], options);
}

test.each([
  ['--json', [/"22x15"/], [/"moves":\[\]/], [/^\{"error":.*"line":3/]],
  ['--batch', [/^22x15$/, /^$/], [/^$/], [/^error: line 3/, /^$/]],
])('moves --fen - %s answers while its input is open', async (flag, ...answers) => {
  const child = start(`moves english --fen - ${flag}`, 'pipe');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [index, fen] of ['W:W22:B18', 'W:W:B18', 'nonsense'].entries()) {
    child.stdin.write(`${fen}\n`);
    for (const line of answers[index]) expect((await lines.next()).value).toMatch(line);
  }
  child.stdin.end();
  expect((await once(child, 'exit'))[0]).toBe(1);
});

describe('an output that is also an input', () => {
  writeFileSync(at('f.pdn'), GAME);
  writeFileSync(at('other.pdn'), GAME);
  linkSync(at('f.pdn'), at('hard.pdn'));
  symlinkSync('f.pdn', at('soft.pdn'));
  const REFUSAL = expect.stringContaining('is the same file as');

  test.each([
    ['convert f.pdn >> f.pdn', REFUSAL],
    ['convert other.pdn hard.pdn >> f.pdn', REFUSAL],
    ['filter soft.pdn 1<> f.pdn', REFUSAL],
    ['check - < f.pdn >> hard.pdn', REFUSAL],
    ['annotate f.pdn >> soft.pdn', REFUSAL],
    ['moves english --fen - < f.pdn >> f.pdn', REFUSAL],
    ['best english --tables f.pdn >> f.pdn', REFUSAL],
    ['book english --book f.pdn >> f.pdn', REFUSAL],
    ['book hard.pdn --out soft.pdn', REFUSAL],
    ['annotate f.pdn --force --out hard.pdn', REFUSAL],
    ['hub < f.pdn >> f.pdn', REFUSAL],
    ['convert f.pdn >> f.pdn 2>&1', ''],
    ['convert f.pdn 2>> f.pdn', ''],
  ])('is refused: %s', (line, stderr) => {
    writeFileSync(at('f.pdn'), GAME);
    expect(shell(line)).toMatchObject({ status: 2, stderr });
    expect(readFileSync(at('f.pdn'), 'utf8')).toBe(GAME);
  });

  test.each([
    'convert /dev/null - < /dev/null > /dev/null',
    'convert f.pdn < copy.pdn >> copy.pdn',
  ])('is no device, nor a standard input that is not read: %s', (line) => {
    writeFileSync(at('copy.pdn'), '');
    expect(shell(line)).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('--out', () => {
  const OTHER_WORK = 'Dear diary\n';
  const OVER = '[GameType "20"] [FEN "W:W:B1"] *\n';
  const textOf = (name) => readFileSync(at(name), 'latin1');
  const sparesOf = (name) => readdirSync(folder).filter((file) => file.startsWith(`${name}.`));
  writeFileSync(at('over.pdn'), OVER);
  writeFileSync(at('huge.pdn'), `${GAME}[GameType "20"] {${'word '.repeat(50_000)}} *`);

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])(
    'keeps the file and the work after %s',
    async (signal) => {
      writeFileSync(at(signal), OTHER_WORK);
      const child = start(`annotate over.pdn - --threads 1 --force --out ${signal}`, 'pipe');
      await once(child.stdout, 'data');
      child.kill(signal);
      await once(child, 'exit');
      expect([signal, ...sparesOf(signal)].map(textOf)).toEqual([
        OTHER_WORK,
        expect.stringContaining('W:W:B1'),
      ]);
    },
  );

  test('keeps the file and whole games when the disk is full', () => {
    writeFileSync(at('full'), OTHER_WORK);
    expect(shell('annotate huge.pdn --depth 1 --threads 1 --force --out full').status).toBe(2);
    expect(['full', ...sparesOf('full')].map(textOf)).toEqual([
      OTHER_WORK,
      expect.stringMatching(/32-28[^*]*\*\n\n$/),
    ]);
  });

  test('leaves a file that appears during the run', async () => {
    execFileSync('mkfifo', [at('slow')]);
    const child = start('annotate slow --threads 1 --out late', 'ignore');
    // This waits until the command reads, and so is past its checks.
    const input = await open(at('slow'), 'w');
    writeFileSync(at('late'), OTHER_WORK);
    await input.writeFile(OVER).finally(() => input.close());
    expect((await once(child, 'exit'))[0]).toBe(2);
    expect(['late', ...sparesOf('late')].map(textOf)).toEqual([
      OTHER_WORK,
      expect.stringContaining('W:W:B1'),
    ]);
  });

  test('is whole though nobody reads the status', async () => {
    const child = start('annotate over.pdn - --depth 1 --threads 1 --out unheard', 'pipe');
    await once(child.stdout, 'data');
    child.stdout.destroy();
    child.stdin.end(GAME.repeat(3));
    expect((await once(child, 'exit'))[0]).toBe(0);
    expect(textOf('unheard').match(/\[GameType/g)).toHaveLength(4);
  });

  test.each(['/dev/stdout >> log', '/dev/fd/3 3>> log'])('%s adds the games alone', (rest) => {
    writeFileSync(at('log'), OTHER_WORK);
    expect(shell(`annotate over.pdn --threads 1 --out ${rest}`).status).toBe(0);
    expect(textOf('log')).toMatch(/^Dear diary\n\[[^*]*\*\n\n$/);
  });
});

describe('a redirected file', () => {
  /** Returns the process, and a wait for the file to hold some text. */
  function startInto(name, args) {
    const fd = openSync(at(name), 'w');
    const child = start(args, fd);
    closeSync(fd);
    return [child, (text) => vi.waitUntil(() => readFileSync(at(name)).includes(text), 30_000)];
  }

  test('has each annotated game while the next is searched, and no more after Ctrl-C', async () => {
    const lost = (round) => `[Round "${round}"] [GameType "20"] [FEN "W:W:B1"] *\n`;
    writeFileSync(at('slow.pdn'), [1, 2, 3].map(lost).join('') + GAME);
    const [child, holds] = startInto('annotated.pdn', 'annotate slow.pdn - --depth 100');
    await holds('[Round "3"]');
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[0]).toBe(130);
    expect(readFileSync(at('annotated.pdn'), 'utf8')).toMatch(/\[Round "3"\][^*]*\*\n\n$/);
  });

  test('has the games of a pipe that is still open', async () => {
    const [child, holds] = startInto('converted.pdn', 'convert -');
    child.stdin.write(GAME.repeat(25));
    await holds('32-28');
  });

  test('that takes only part of a write is reported', () => {
    writeFileSync(at('long.pdn'), `[GameType "20"] {${'word '.repeat(50_000)}} *`);
    expect(shell('convert long.pdn > cut.pdn')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot write the output'),
    });
  });
});
