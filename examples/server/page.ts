import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildResult } from 'esbuild';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';

const FOLDER = fileURLToPath(new URL('page/', import.meta.url));

/** Serves the files of `page/`, which are bundled in memory when one is first asked for. */
export function pageRoutes(): Hono {
  let bundle: Promise<BuildResult<{ write: false }>> | undefined;
  const routes = new Hono();
  routes.on('GET', ['/', '/style.css', '/main.js'], compress(), etag(), async (c) => {
    bundle ??= build({
      entryPoints: ['index.html', 'style.css', 'main.ts'].map((name) => FOLDER + name),
      loader: { '.html': 'copy' },
      bundle: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
      outdir: `${FOLDER}served`,
      write: false,
    });
    const name = c.req.path.slice(1) || 'index.html';
    const { text } = (await bundle).outputFiles.find(({ path }) => basename(path) === name)!;
    return c.body(text, 200, { 'Content-Type': getMimeType(name)!, 'Cache-Control': 'no-cache' });
  });
  return routes;
}
