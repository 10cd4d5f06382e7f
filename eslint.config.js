import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each folder may import values only from those before it. */
const LAYERS = [
  'board',
  'rules',
  'variants',
  'movegen',
  'position',
  'notation',
  'pdn',
  'game',
  'cli',
];

function forbidImports(files, patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

function layerRules(files, later) {
  return forbidImports(files, [
    {
      regex: `(^|/)(${[...later, 'index\\.js'].join('|')})(/|$)`,
      allowTypeImports: true,
      message: 'Import values only from earlier layers.',
    },
    { regex: '^[^.]', message: 'The library has no dependencies, and uses no Node built-ins.' },
  ]);
}

export default defineConfig(
  { ignores: ['dist', 'build', '.stryker-tmp'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { curly: ['error', 'multi-line', 'consistent'] } },
  {
    files: ['{src,bench,examples,scripts}/**/*.ts', '*.config.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'tsconfig.tools.json'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Under noUncheckedIndexedAccess, `!` marks an index that is known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/cli/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'require', 'global'] },
  },
  {
    files: ['src/**'],
    ignores: ['src/movegen/**'],
    rules: { 'no-bitwise': 'error' },
  },
  layerRules(['src/errors.ts', 'src/checks.ts'], LAYERS),
  LAYERS.slice(0, -1).map((layer, index) =>
    layerRules([`src/${layer}/**`], LAYERS.slice(index + 1)),
  ),
  forbidImports(
    ['src/cli/**'],
    [
      {
        regex: '^\\.\\./(?!index\\.js$|\\.\\./package\\.json$)',
        message: 'The command uses only the public API.',
      },
    ],
  ),
);
