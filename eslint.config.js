import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of the core. Each may import only from those before it. */
const LAYERS = [
  'board',
  'rules',
  'movegen',
  'variants',
  'position',
  'definitions',
  'notation',
  'pdn',
  'game',
  'tree',
];

const NO_PACKAGES = {
  regex: '^[^.]',
  message: 'The library has no dependencies, and only the command and the engines use Node.',
};
const ONLY_PUBLIC_API = {
  regex: '(^|/)core/(?!index\\.js$)',
  message: 'Outside the core, use only its public API: core/index.js.',
};

const OR_THE_INTERNAL_ENTRY = { ...ONLY_PUBLIC_API, regex: '(^|/)core/(?!(index|internal)\\.js$)' };

const NODE_GLOBALS = ['process', 'Buffer', 'require', 'global'];
const GLOBALS_NOT_IN_HERMES = [
  'AbortController',
  'AggregateError',
  'atob',
  'btoa',
  'crypto',
  'FinalizationRegistry',
  'Intl',
  'performance',
  'queueMicrotask',
  'structuredClone',
  'TextDecoder',
  'TextEncoder',
  'URL',
  'WeakRef',
].map((name) => ({ name, message: 'Hermes 0.12 lacks it: see docs/reference/runtimes.md.' }));

const IN_STRINGS = ['Literal[value=', 'TemplateElement[value.raw='];
const NOT_IN_SAFARI = ['Literal[regex.pattern=', ...IN_STRINGS].map((node) => ({
  selector: `${node}/[(][?]<[=!]/]`,
  message: 'Safari before 16.4 cannot parse a lookbehind.',
}));
const NOT_IN_HERMES = [
  ...IN_STRINGS.map((node) => ({
    selector: String.raw`${node}/\\[pP][{]/]`,
    message: 'Hermes lacks Unicode properties, and Babel rewrites them only in a regex literal.',
  })),
  {
    selector: 'CallExpression[callee.property.name="at"][arguments.length=1]',
    message: 'Hermes 0.12 lacks at(): use lastOf from plumbing/lists.js, or an index.',
  },
  {
    selector: 'MemberExpression[object.name="Promise"][property.name=/^(allSettled|any)$/]',
    message: 'Hermes 0.12 lacks it.',
  },
];

function forbidImports(files, patterns) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** `depth` counts the folders between `src/` and the files. */
function layerRules(folder, depth, later) {
  return forbidImports(
    [`${folder}/*.ts`],
    [
      {
        regex: `(^|/)(${[...later, 'index\\.js'].join('|')})(/|$)`,
        message: 'Import only from earlier layers.',
      },
      {
        regex: `^(\\.\\./){${depth}}(?!plumbing/)`,
        message: 'The core imports nothing from outside it but plumbing/.',
      },
      NO_PACKAGES,
    ],
  );
}

export default defineConfig(
  { ignores: ['dist', 'build', '.stryker-tmp', '.data'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { curly: ['error', 'multi-line', 'consistent'] } },
  {
    files: ['{src,bench,examples,scripts}/**/*.ts', '*.config.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.tools.json'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Under noUncheckedIndexedAccess, `!` marks an index that is known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/{cli,engines}/**'],
    rules: { 'no-restricted-globals': ['error', ...NODE_GLOBALS] },
  },
  { files: ['src/**'], rules: { 'no-restricted-syntax': ['error', ...NOT_IN_SAFARI] } },
  {
    files: ['src/**'],
    ignores: ['src/{cli,engines,ui}/**'],
    rules: {
      'no-restricted-globals': ['error', ...NODE_GLOBALS, ...GLOBALS_NOT_IN_HERMES],
      'no-restricted-syntax': ['error', ...NOT_IN_SAFARI, ...NOT_IN_HERMES],
    },
  },
  {
    // These first ask whether the host has the global.
    files: ['src/core/pdn/text/decoder.ts', 'src/plumbing/time.ts'],
    rules: { 'no-restricted-globals': ['error', ...NODE_GLOBALS] },
  },
  {
    files: ['src/**'],
    ignores: [
      'src/core/movegen/**',
      'src/search/**',
      'src/common/retrograde/**',
      'src/common/stored.ts',
      'src/endgames/verdicts/storage.ts',
      'src/core/game/earlier-positions.ts',
    ],
    rules: { 'no-bitwise': 'error' },
  },
  forbidImports(['src/**'], [ONLY_PUBLIC_API, NO_PACKAGES]),
  forbidImports(['src/search/**'], [OR_THE_INTERNAL_ENTRY, NO_PACKAGES]),
  forbidImports(
    ['src/{cli,engines}/**'],
    [ONLY_PUBLIC_API, { ...NO_PACKAGES, regex: '^(?!\\.|node:)' }],
  ),
  LAYERS.flatMap((layer, index) => [
    layerRules(`src/core/${layer}`, 2, LAYERS.slice(index + 1)),
    layerRules(`src/core/${layer}/*`, 3, LAYERS.slice(index + 1)),
  ]),
);
