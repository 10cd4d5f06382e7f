import { readFileSync, writeFileSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';

// In Node, `import` gets the CommonJS build through these files. An app that mixes `import` and
// `require` then has one copy of each class and variant, and one set of types. Bundlers take the
// ES module for both, through the `module` condition.

const library = (await import(new URL('../dist/index.js', import.meta.url).href)) as object;
const names = Object.keys(library).join(', ');

// Importing the build directly makes Node scan all of it for exports, which triples the load time.
writeFileSync(
  'dist/node.cjs',
  "const library = require('./index.cjs');\nmodule.exports = { library };\n",
);
writeFileSync(
  'dist/node.js',
  `import wrapper from './node.cjs';\nexport const { ${names} } = wrapper.library;\n`,
);
writeFileSync('dist/index.d.ts', "export * from './index.cjs';\n");

// tsup names Terser's input by its absolute path, which must not be published.
const MAP = 'dist/index.js.map';
const map = JSON.parse(readFileSync(MAP, 'utf8')) as { sources: string[] };
map.sources = map.sources.map((source) => (isAbsolute(source) ? basename(source) : source));
writeFileSync(MAP, JSON.stringify(map));
