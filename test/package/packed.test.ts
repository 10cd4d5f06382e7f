import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { variants } from 'draughtskit';
import * as weights from 'draughtskit/weights';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { sampleIn } from '../support/helpers.js';
import { createProject, ROOT, samplesIn, tool, withVersion } from './project.js';

const tarball = inject('tarball');
let project;

beforeAll(() => {
  project = createProject();
  const stores = ['@reduxjs/toolkit', 'immer', 'zustand', 'react', '@types/react'];
  project.install(tarball, ...stores.map(withVersion));
  copyFileSync(join(ROOT, 'test/fixtures/pdn/annotated.pdn'), join(project.folder, 'archive.pdn'));
  // The coach's archive belongs to others. This game has the opening, and a puzzle.
  project.write(
    'tinsley.pdn',
    '[Black "tinsley"] 1. 11-15 23-18 /FEN "B:W14,18,22,32:B4,5,9,11"/ 2. 11-15 18x11 3. 9x25 *',
  );
  project.write('ponds.json', sampleIn('your-own-variant', 'json'));
});
afterAll(() => project.remove());

test('publint and are-the-types-wrong find nothing', () => {
  expect(project.run(tool('publint'), 'run', tarball, '--strict')).not.toMatch(/Errors|Warnings/);
  // The file for a script tag exports nothing, and so has no types.
  const untyped = ['--exclude-entrypoints', './dist/draughtskit.min.js'];
  expect(project.run(tool('attw'), tarball, ...untyped)).toContain('No problems found');
});

describe('bundle size', () => {
  function bundle(names, path = 'draughtskit') {
    const stdin = { contents: `export ${names} from '${path}'`, resolveDir: project.folder };
    const [{ text }] = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    }).outputFiles;
    const bytes = gzipSync(text, { level: 9 }).length;
    console.log(`${names}: ${bytes} bytes`);
    return { text, bytes };
  }

  test('Game with one variant leaves out the others, columns, the ballots and the PDN reader', () => {
    const { text } = bundle('{ Game, english }');
    expect(
      text.match(/\w+ draughts|Frysk!|Pool checkers|21-17|addAtBottom|windows-1251|<svg/g),
    ).toEqual(['English draughts']);
  });

  test('JSON and restrictions are bundled only by an app that uses them', () => {
    const marksIn = (names) => [
      ...new Set(bundle(names).text.match(/variant is not JSON|isLifted/g)),
    ];
    expect(marksIn('{ Game, variants }')).toEqual([]);
    expect(marksIn('{ Game, gameFromJSON, parsePdn }')).toEqual(['variant is not JSON']);
    expect(marksIn('{ Game, variantFromJSON }')).toEqual(['variant is not JSON']);
    expect(marksIn('{ Game, defineVariant }')).toEqual(['isLifted']);
  });

  test('an add-on brings no deck, weights or tables that are not imported', () => {
    const marks =
      /(?:two|three)-move|eleven-man|-(?:idf|fmjd|basic)|isChequered:!0,scale|draughtskit-endgames/g;
    const marksIn = (names, path) => [
      ...new Set(bundle(names, `draughtskit/${path}`).text.match(marks)),
    ];
    expect(marksIn('{ OpeningBook }', 'openings')).toEqual([]);
    expect(marksIn('{ twoMove }', 'openings')).toEqual(['two-move']);
    expect(bundle('{ russianBasic }', 'draughtskit/openings').text).not.toContain('a1>a5');
    expect(marksIn('{ search }', 'search')).toEqual(['isChequered:!0,scale']);
    const weightsIn = (names) =>
      bundle(names, 'draughtskit/weights').text.match(/"7b22666f726d6174/g);
    expect(
      ['{ russianWeights }', '{ weightsFor }'].map((names) => weightsIn(names).length),
    ).toEqual([1, 11]);
  });

  test('the names of openings are bundled only by an app that asks for them', () => {
    const hasNames = ([names, path]) =>
      bundle(names, `draughtskit/${path}`).text.includes('Single Corner');
    const apps = [
      ['{ openingOf }', 'openings'],
      ['{ getDeck, OpeningBook, createOpeningNames }', 'openings'],
      ['*', 'archives'],
      ['*', 'ui'],
    ];
    expect(apps.map(hasNames)).toEqual([true, false, false, false]);
  });

  // These are ceilings against accidents.
  test.each(variants.map(({ id }) => id))('Game with %s is at most 36 kB', (id) => {
    const name = id.replace(/-./g, ([, letter]) => letter.toUpperCase());
    expect(bundle(`{ Game, ${name} }`).bytes).toBeLessThanOrEqual(36_000);
  });

  test('the board adds at most 16 kB to the core, and leaves out the viewer', () => {
    const { text, bytes } = bundle(
      "* from 'draughtskit'; export { defineBoard }",
      'draughtskit/ui',
    );
    expect(bytes - bundle('*').bytes).toBeLessThanOrEqual(16_000);
    expect(text.match(/draughts-(board|viewer)\b|Make main line/g)).toEqual(['draughts-board']);
  });

  test('the search adds at most 30 kB to the core', () => {
    const { bytes } = bundle("* from 'draughtskit'; export *", 'draughtskit/search');
    expect(bytes - bundle('*').bytes).toBeLessThanOrEqual(30_000);
  });

  test.each(Object.keys(weights).filter((name) => name.endsWith('Weights')))(
    '%s adds at most 100 kB to the core and the search',
    (name) => {
      const others = "* from 'draughtskit'; export * from 'draughtskit/search'; export";
      const sizeWith = (names) => bundle(`${others} ${names}`, 'draughtskit/weights').bytes;
      expect(sizeWith(`{ ${name} }`) - sizeWith('{}')).toBeLessThanOrEqual(100_000);
    },
  );
});

describe('memory', () => {
  function runScript(source, ...flags) {
    project.write('script.js', `import * as d from 'draughtskit';\n${source}`);
    return project.run('node', ...flags, 'script.js');
  }

  test('100 MB of PDN streams under a 128 MB heap', () => {
    const source = `
      const game = new d.Game(d.english, { tags: { Event: 'Streaming' } });
      while (game.ply < 50 && !game.outcome) game.play(game.legalMoves()[0]);
      const chunk = Buffer.from((game.toPdn() + '\\n').repeat(100));
      const chunks = Math.ceil(100e6 / chunk.length);
      let whole = 0;
      for await (const { moves } of d.readPdn(Array(chunks).fill(chunk))) if (moves.length === game.ply) whole++;
      console.log(whole === 100 * chunks);`;
    expect(runScript(source, '--max-old-space-size=128')).toBe('true\n');
  });

  test.each([
    ['international', 7],
    ['bashni', 8],
  ])('a warm cursor allocates nothing in %s', (id, depth) => {
    const source = `
      import { getHeapStatistics } from 'node:v8';
      const cursor = new d.Cursor(d.Position.initial(d.${id}));
      const victims = new Uint16Array(20);
      const visit = (depth) => {
        for (let move = 0, count = cursor.generate(); depth > 0 && move < count; move++) {
          // A longer capture's code is no small integer, so V8 boxes it unless it inlines the call.
          if (cursor.victims(move, victims) < 2 && cursor.code(move) < 0) return;
          cursor.make(move);
          if (cursor.repetitions() > 0 || cursor.canCapture('white')) cursor.pass(), cursor.unmake();
          visit(depth - 1);
          cursor.unmake();
        }
      };
      for (let round = 0; round < 3; round++) visit(${depth});
      gc();
      const before = getHeapStatistics().used_heap_size;
      visit(${depth});
      console.log(getHeapStatistics().used_heap_size - before);`;
    // The walk makes over a million moves, and the young generation is too large to be collected in it.
    expect(
      Math.abs(
        Number(
          runScript(
            source,
            '--expose-gc',
            '--single-threaded',
            '--min-semi-space-size=256',
            '--max-semi-space-size=256',
          ),
        ),
      ),
    ).toBeLessThan(100_000);
  });
});

test('the command ends quietly on a closed pipe', () => {
  const pipeline = `yes '[GameType "20"] 1. 32-28 *' | head -n 200000 > many.pdn; npx --no draughtskit convert many.pdn 2> errors | head -n 1; echo "\${PIPESTATUS[0]}"; cat errors`;
  expect(project.run('bash', '-c', pipeline)).toBe('[GameType "20"]\n0\n');
});

test('the output is whole even if nobody reads the messages', () => {
  const pipeline = `seq 20000 | sed 's/.*/[Round "&"] [GameType "20"] 1. 32-28 word&x */' > noisy.pdn; node_modules/.bin/draughtskit convert noisy.pdn 2>&1 > out.pdn | head -n 1 > first; grep -c Round out.pdn`;
  expect(project.run('bash', '-c', pipeline)).toBe('20000\n');
});

test.skipIf(!existsSync('/dev/full'))('a full disk is reported in one line', () => {
  const command = 'node_modules/.bin/draughtskit convert archive.pdn 2>&1 > /dev/full; echo $?';
  expect(project.run('bash', '-c', command)).toBe(
    'draughtskit: cannot write the output: the disk is full\n2\n',
  );
});

test('types keep the variant, and know the usual names', () => {
  project.write(
    'typed.ts',
    `import * as d from 'draughtskit';
    import { LiveGame, liveGameFromJSON } from 'draughtskit/live';
    const variant = d.getVariant('english');
    const ids: 'english'[] = [
      variant.id,
      d.gameFromJSON('', { variant }).variant.id,
      d.gameFromPdn('', { variant }).start.variant.id,
      d.treeFromPdn('', { variant }).root.position.variant.id,
      d.treeFromJSON('', { variant }).root.toGame().variant.id,
      d.treeFromGame(new d.Game(variant)).variant.id,
      d.positionFromBytes(variant, new Uint8Array()).variant.id,
      new LiveGame(new d.Game(variant)).game.variant.id,
      liveGameFromJSON('', { variant }).game.variant.id,
    ];
    const checked = new d.Game(d.getVariant(ids.join())).validate('');
    if (!checked.ok && checked.error.detail.kind === 'occupied') checked.error.detail.square.toFixed();
    // @ts-expect-error No such kind.
    if (!checked.ok && checked.error.detail.kind === 'ocupied') ids.pop();
    // What a program could build by hand in the first release, it still can.
    const refusal: d.Refusal = { code: 'malformed', message: '', candidates: [] };
    const answers: d.Validation[] = [checked, { ok: false, error: refusal }];
    const outcome: d.Outcome = { winner: null, reason: String(answers) };
    const steps: readonly d.Step<d.Position>[] = new d.Game(d.russian).history;
    export { outcome, steps };`,
  );
  expect(project.typeCheck(['typed.ts'], 'nodenext', 'nodenext')).toBe('');
});

test('a game state is at home in the types of Immer, Redux Toolkit, Zustand and React', () => {
  project.write(
    'stores.ts',
    `import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
    import { english, Game, type Move } from 'draughtskit';
    import { createGameState, type GameAction, gameReducer, type GameState } from 'draughtskit/state';
    import { produce } from 'immer';
    import { useReducer } from 'react';
    import { create } from 'zustand';
    import { immer } from 'zustand/middleware/immer';

    const table = { game: createGameState(english) };
    produce(table, (draft) => { draft.game = gameReducer(draft.game, { type: 'undo' }); });
    createSlice({
      name: 'table',
      initialState: table,
      reducers: {
        act(draft, action: PayloadAction<GameAction>) { draft.game = gameReducer(draft.game, action.payload); },
      },
    });
    create<{ game: GameState; act: (action: GameAction) => void }>()(
      immer((set) => ({
        ...table,
        act: (action) => set((draft) => { draft.game = gameReducer(draft.game, action); }),
      })),
    );

    const [state, dispatch] = useReducer(gameReducer, english, createGameState);
    dispatch({ type: 'move', move: state.legalMoves[0]! });
    // @ts-expect-error No such action.
    dispatch({ type: 'udno' });
    // @ts-expect-error The move is missing.
    dispatch({ type: 'move' });

    const game = new Game(english);
    const source: () => readonly Move[] = game.legalMoves;
    const lists: (readonly Move[])[] = [1, 2].map(game.legalMoves, game);
    export const later: Promise<readonly Move[]> = Promise.resolve().then(game.legalMoves.bind(game));
    export { lists, source };`,
  );
  expect(project.typeCheck(['stores.ts'], 'nodenext', 'nodenext')).toBe('');
});

describe('the manual', () => {
  const filesIn = (folder, ending) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => name.endsWith(ending))
      .map((name) => `${folder}/${name}`);
  const pages = [
    'README.md',
    ...filesIn('test/fixtures/released', 'programs.md'),
    ...filesIn('docs', '.md'),
    ...filesIn('src', '.ts'),
  ].map((path) => {
    // The first release counted its variants, and the list may grow.
    const text = readFileSync(join(ROOT, path), 'utf8').replace(
      'variants.length; // => 18',
      'variants.length >= 18; // => true',
    );
    return [path, path.endsWith('.ts') ? text.replace(/^ +\* ?/gm, '') : text];
  });
  const samples = pages.flatMap(([path, text]) =>
    samplesIn(text).map((code, index) => [`${path.replace(/\W/g, '-')}-${index + 1}`, code]),
  );
  const commands = pages.flatMap(
    ([, text]) => text.match(/^(?:npx draughtskit|printf) .*/gm) ?? [],
  );

  test('its samples compile', () => {
    for (const [name, code] of samples) project.write(`${name}.ts`, code);
    expect(samples.length).toBeGreaterThan(20);
    expect(
      project.typeCheck(
        samples.map(([name]) => `${name}.ts`),
        'nodenext',
        'nodenext',
      ),
    ).toBe('');
  });

  test.each(samples)('%s runs, with the values it shows', (name, code) => {
    project.runSample(name, code);
  });

  test.each(commands)('%s', (command) => {
    expect(
      project.run('bash', '-c', `${command.replace('npx', 'npx --no --')} && echo done`),
    ).toMatch(/done\n$/);
  });
});
