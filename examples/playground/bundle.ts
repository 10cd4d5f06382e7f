import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions, context } from 'esbuild';
import { WEIGHT_FILES, weightsPlugin } from './engine/weight-files.js';

// With a folder's name, builds the playground there as static files. Without, serves it.

const [folder] = process.argv.slice(2);
const source = fileURLToPath(new URL('.', import.meta.url));
const ENTRIES = ['index.html', 'style.css', 'main.ts', 'engine/worker.ts'].map((path) => ({
  in: source + path,
  out: parse(path).name,
}));
const options: BuildOptions = {
  entryPoints: [...ENTRIES, ...WEIGHT_FILES],
  plugins: [weightsPlugin],
  loader: { '.html': 'copy' },
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
};

if (folder) {
  await build({ ...options, outdir: folder, minify: true });
  console.log(`The playground is in ${folder}, for any web server to serve`);
} else {
  const bundler = await context({ ...options, outdir: `${source}served`, write: false });
  const { port } = await bundler.serve({
    host: '127.0.0.1',
    port: Number(process.env.PORT ?? 8000),
  });
  console.log(`The playground is at http://127.0.0.1:${port}`);
}
