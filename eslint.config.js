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
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'require', 'global'] },
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...['Literal[regex.pattern=', 'Literal[value=', 'TemplateElement[value.raw='].map(
          (node) => ({
            selector: `${node}/[(][?]<[=!]/]`,
            message: 'Safari before 16.4 cannot parse a lookbehind.',
          }),
        ),
      ],
    },
  },
  {
    files: ['src/**'],
    ignores: [
      'src/core/movegen/**',
      'src/search/**',
      'src/common/stored.ts',
      'src/core/game/earlier-positions.ts',
    ],
    rules: { 'no-bitwise': 'error' },
  },
  forbidImports(['src/**'], [ONLY_PUBLIC_API, NO_PACKAGES]),
  forbidImports(
    ['src/{cli,engines}/**'],
    [ONLY_PUBLIC_API, { ...NO_PACKAGES, regex: '^(?!\\.|node:)' }],
  ),
  LAYERS.flatMap((layer, index) => [
    layerRules(`src/core/${layer}`, 2, LAYERS.slice(index + 1)),
    layerRules(`src/core/${layer}/*`, 3, LAYERS.slice(index + 1)),
  ]),
);
