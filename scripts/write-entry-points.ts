import { writeFileSync } from 'node:fs';

// In Node, `import` gets the CommonJS build through these two files. An app that mixes `import`
// and `require` then has one copy of each class and variant, and one set of types.
// Bundlers take the ES module for both, through the `module` condition.

const names = Object.keys(
  (await import(new URL('../dist/index.js', import.meta.url).href)) as object,
);
writeFileSync('dist/node.js', `export { ${names.join(', ')} } from './index.cjs';\n`);
writeFileSync('dist/index.d.ts', "export * from './index.cjs';\n");
