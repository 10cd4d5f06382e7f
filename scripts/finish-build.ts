import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { ENTRIES, FRAMEWORKS, nodeFileOf } from './entries.js';

// In Node, `import` gets the CommonJS build through these files. An app that mixes `import` and
// `require` then has one copy of each class and variant, and one set of types. Bundlers take the
// ES module for both, through the `module` condition.

for (const entry of ['shared', ...Object.keys(ENTRIES)]) {
  const library = (await import(new URL(`../dist/${entry}.js`, import.meta.url).href)) as object;
  const wrapper = nodeFileOf(entry);
  // Importing the build directly makes Node scan all of it for exports, which triples the load time.
  writeFileSync(
    `dist/${wrapper}.cjs`,
    `const library = require('./${entry}.cjs');\nmodule.exports = { library };\n`,
  );
  writeFileSync(
    `dist/${wrapper}.js`,
    `import wrapper from './${wrapper}.cjs';\nexport const { ${Object.keys(library).join(', ')} } = wrapper.library;\n`,
  );
}

for (const entry of Object.keys(ENTRIES)) {
  const types = readFileSync(`dist/${entry}.d.cts`, 'utf8').replace(
    /'[./]+(\w+)\/index\.js'/g,
    (_, folder: string) => (folder === 'core' ? "'draughtskit'" : `'draughtskit/${folder}'`),
  );
  const libs = entry === 'ui' ? '/// <reference lib="dom" />\n' : '';
  writeFileSync(`dist/${entry}.d.cts`, libs + types);
  writeFileSync(`dist/${entry}.d.ts`, `export * from './${entry}.cjs';\n`);
}

// These paths hold types alone, but an import of one must still load.
mkdirSync('dist/ui', { recursive: true });
for (const name of FRAMEWORKS) {
  for (const ending of ['d.ts', 'd.cts']) {
    copyFileSync(`types/${name}.d.ts`, `dist/ui/${name}.${ending}`);
  }
  writeFileSync(`dist/ui/${name}.js`, 'export {};\n');
  writeFileSync(`dist/ui/${name}.cjs`, 'module.exports = {};\n');
}

// A browser decodes a classic script by its page's encoding, which is not UTF-8 unless the page
// says so. esbuild escapes other characters in strings, but not in regular expressions.
for (const name of readdirSync('dist').filter((each) => /\.c?js$/.test(each))) {
  const escaped = readFileSync(`dist/${name}`, 'utf8').replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(`dist/${name}`, escaped);
}
