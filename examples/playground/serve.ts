import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const folder = fileURLToPath(new URL('.', import.meta.url));
const bundler = await context({
  entryPoints: [`${folder}main.ts`],
  outdir: folder,
  bundle: true,
  format: 'esm',
  write: false,
});
const { port } = await bundler.serve({
  servedir: folder,
  host: '127.0.0.1',
  port: Number(process.env.PORT ?? 8000),
});
console.log(`The playground is at http://127.0.0.1:${port}`);
