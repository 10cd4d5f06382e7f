import { isAscii } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { ADD_ONS, FRAMEWORKS } from '../../scripts/entries.js';
import { createProject, ROOT, samplesIn, tool } from './project.js';

const USE =
  "const game: Game<typeof english> = new Game(english); const id: 'english' = game.variant.id; console.log(id);";

describe.each([
  ['npm pack', () => inject('tarball')],
  ['a git URL, at the last commit', () => `git+${pathToFileURL(ROOT)}`],
])('installed from %s', (_, specOf) => {
  let project;
  beforeAll(() => {
    project = createProject();
    project.install(specOf());
  });
  afterAll(() => project.remove());

  test.each([
    ['plays a game', 0, 'game.play('],
    ['validates a move', 1, 'game.validate('],
    ['lists legal moves', 2, '.legalMoves('],
  ])('the README %s', (_, index, call) => {
    const readme = readFileSync(join(project.folder, 'node_modules/draughtskit/README.md'), 'utf8');
    const sample = samplesIn(readme)[index];
    expect(sample).toContain(call);
    expect(sample).toContain('// =>');
    project.runSample('job', sample);
  });

  test('import and require give one working copy', () => {
    project.write('required.cjs', "module.exports = require('draughtskit');");
    project.write(
      'mixed.js',
      `import * as imported from 'draughtskit';
       import required from './required.cjs';
       const differing = Object.keys(required).filter((name) => required[name] !== imported[name]);
       console.log(differing.length, new imported.Game(required.english).play('11-15').to);`,
    );
    expect(project.run('node', 'mixed.js')).toBe('0 15\n');
    for (const platform of ['browser', 'node']) {
      project.run(
        tool('esbuild'),
        'mixed.js',
        '--bundle',
        `--platform=${platform}`,
        '--outfile=bundled.cjs',
      );
      expect(project.run('node', '--disallow-code-generation-from-strings', 'bundled.cjs')).toBe(
        '0 15\n',
      );
    }
  });

  test.each(ADD_ONS)('draughtskit/%s is one copy too', (name) => {
    project.write(`${name}.cjs`, `module.exports = require('draughtskit/${name}');`);
    project.write(
      'add-on.js',
      `import * as imported from 'draughtskit/${name}';
       import required from './${name}.cjs';
       const names = Object.keys(required);
       console.log(names.length > 0 && names.every((name) => required[name] === imported[name]));`,
    );
    expect(project.run('node', 'add-on.js')).toBe('true\n');
    project.run(
      tool('esbuild'),
      'add-on.js',
      '--bundle',
      '--platform=node',
      '--outfile=add-on.cjs',
    );
    expect(project.run('node', 'add-on.cjs')).toBe('true\n');
  });

  test('the add-ons throw the core’s own error class', () => {
    project.write(
      'errors.js',
      `import { DraughtsError } from 'draughtskit';
       import { search } from 'draughtskit/search';
       try { search(null); } catch (error) { console.log(error instanceof DraughtsError); }`,
    );
    expect(project.run('node', 'errors.js')).toBe('true\n');
    project.run(tool('esbuild'), 'errors.js', '--bundle', '--outfile=errors.cjs');
    expect(project.run('node', 'errors.cjs')).toBe('true\n');
  });

  test('the paths that hold only types load too', () => {
    const loads = FRAMEWORKS.map(
      (name) => `require('draughtskit/ui/${name}'); import('draughtskit/ui/${name}');`,
    );
    project.write('types-only.cjs', `${loads.join('\n')} console.log('loaded');`);
    expect(project.run('node', 'types-only.cjs')).toBe('loaded\n');
  });

  test('the file for a script tag can be imported for its side effects', () => {
    project.write('tag.js', "import 'draughtskit/dist/draughtskit.min.js';");
    expect(project.run(tool('esbuild'), 'tag.js', '--bundle')).toContain('draughts-viewer');
  });

  test('the file for a script tag needs nothing beside it', () => {
    const source = readFileSync(
      join(project.folder, 'node_modules/draughtskit/dist/draughtskit.min.js'),
      'utf8',
    );
    expect(
      runInNewContext(`${source}; new draughtskit.Game(draughtskit.english).play('11-15').to`),
    ).toBe(15);
  });

  test('the code is ASCII, so it runs on a page in any encoding', () => {
    const dist = join(project.folder, 'node_modules/draughtskit/dist');
    const scripts = readdirSync(dist).filter((name) => /\.c?js$/.test(name));
    expect(scripts).toContain('draughtskit.min.js');
    expect(scripts.filter((name) => !isAscii(readFileSync(join(dist, name))))).toEqual([]);
  });

  test('every add-on has types, for import and for require', () => {
    const source = ADD_ONS.map(
      (name) =>
        `import * as ${name} from 'draughtskit/${name}';\n// @ts-expect-error It is not any.\n${name}.missing;`,
    ).join('\n');
    const files = ['every.mts', 'every.cts'];
    const board =
      "export const side: string = document.createElement('draughts-board').position.turn;";
    for (const file of files) project.write(file, `${source}\n${board}`);
    expect(project.typeCheck(files, 'nodenext', 'nodenext')).toBe('');
  });

  test('the command runs through npx', () => {
    expect(project.run('npx', '--no', 'draughtskit', 'perft', 'english', '5')).toBe('7361\n');
  });

  test('it type-checks under nodenext and bundler resolution', () => {
    project.write(
      'maker.cts',
      `import { english, Game } from 'draughtskit'; ${USE} export const made = game;`,
    );
    project.write(
      'user.mts',
      `import { english, Game } from 'draughtskit'; import { made } from './maker.cjs'; ${USE} export const kept: Game = made;`,
    );
    project.write(
      'plain.ts',
      `import { english, Game } from 'draughtskit'; import { search } from 'draughtskit/search'; ${USE} game.play(search(game).move!);`,
    );
    expect(project.typeCheck(['user.mts'], 'nodenext', 'nodenext')).toBe('');
    expect(project.typeCheck(['plain.ts'], 'esnext', 'bundler')).toBe('');
  });
});
