import { writeFileSync } from 'node:fs';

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
