import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { COMPILED, compiledSource } from './scripts/compiled-source.js';

// Tests import the library by name, and get its source.
const source = fileURLToPath(new URL('src', import.meta.url));
const alias = [
  { find: /^draughtskit$/, replacement: `${source}/core/index.ts` },
  { find: /^draughtskit\/(\w+)$/, replacement: `${source}/$1/index.ts` },
];
const plugins = [compiledSource()];
const SLOW_SUITES = ['deep', 'browser', 'package', 'database'];

function project(
  name: string,
  include: string,
  exclude: string[],
  timeout: number,
): TestProjectInlineConfiguration {
  return {
    resolve: { alias },
    plugins,
    test: {
      name,
      include: [include],
      exclude,
      testTimeout: timeout,
      hookTimeout: timeout,
      // The default of one second is too short for a browser on a busy machine.
      expect: { poll: { timeout: 20_000 } },
      isolate: false,
      globalSetup: name === 'package' ? 'test/package/pack.ts' : [],
      // Property tests make garbage fast, and a larger young generation is collected less often.
      execArgv: ['--max-semi-space-size=64', '--min-semi-space-size=64'],
      server: { deps: { external: [COMPILED] } },
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project(
        'unit',
        'test/**/*.test.ts',
        SLOW_SUITES.map((name) => `test/${name}/**`),
        60_000,
      ),
      ...SLOW_SUITES.map((name) => project(name, `test/${name}/*.test.ts`, [], 600_000)),
    ],
  },
});
