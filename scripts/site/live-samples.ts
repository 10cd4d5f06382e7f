import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { type Application, MarkdownEvent, RendererEvent } from 'typedoc';

const LIVE_SAMPLE = /^```(\w+) live\n([^]*?)^```$/gm;
const PICTURE = /^!\[.*\]\(media\/board\.png\)$/m;
const LIBRARY = 'draughtskit.min.js';

/** Markdown takes a blank line for the end of a piece of HTML. */
const frame = (html: string): string =>
  `<div class="live">\n${html.replace(/\n\s*\n/g, '\n')}</div>`;

/** Runs each sample whose fence says `live`, on its own page and just below itself. */
export function addLiveSamples(app: Application): void {
  let assets = '';

  function scriptFor(contents: string): string {
    const file = `sample-${createHash('sha256').update(contents).digest('hex').slice(0, 8)}.js`;
    buildSync({
      stdin: { contents, loader: 'tsx', resolveDir: '.' },
      outfile: join(assets, file),
      bundle: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
      jsx: 'automatic',
    });
    return `<script type="module" src="~/assets/${file}"></script>\n`;
  }

  function htmlFor(language: string, code: string): string {
    if (language === 'html') {
      return frame(code.replace(/src="[^"]*draughtskit\.min\.js"/, `src="~/assets/${LIBRARY}"`));
    }
    if (language === 'js') return scriptFor(code);
    const component = /^export function (\w+)/m.exec(code)?.[1];
    if (language !== 'tsx' || !component) {
      throw new Error(`A live sample is html, js, or tsx that exports a component:\n${code}`);
    }
    const mounting = `import { createRoot } from 'react-dom/client';
      createRoot(document.getElementById('${component}')).render(<${component} />);`;
    return frame(`<div id="${component}"></div>${scriptFor(code + mounting)}`);
  }

  /** The README's picture is of the viewer, so the site shows the viewer's own sample. */
  function viewer(): string {
    const [sample] = readFileSync('docs/guides/viewer.md', 'utf8').matchAll(LIVE_SAMPLE);
    if (!sample) throw new Error('docs/guides/viewer.md has no live sample for the home page');
    return htmlFor(sample[1]!, sample[2]!);
  }

  app.renderer.on(RendererEvent.BEGIN, ({ outputDirectory }) => {
    assets = join(outputDirectory, 'assets');
  });
  app.renderer.on(RendererEvent.END, () => {
    copyFileSync(join('dist', LIBRARY), join(assets, LIBRARY));
  });
  const beforeTypedoc = 1;
  app.renderer.on(
    MarkdownEvent.PARSE,
    (event) => {
      event.parsedText = event.parsedText
        .replace(
          LIVE_SAMPLE,
          (fence, language: string, code: string) => `${fence}\n\n${htmlFor(language, code)}`,
        )
        .replace(PICTURE, viewer);
    },
    beforeTypedoc,
  );
}
