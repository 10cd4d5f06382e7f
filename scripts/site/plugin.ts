import { type Application, JSX, PageEvent, RendererEvent } from 'typedoc';
import { addLiveSamples } from './live-samples.js';
import { deadLinks } from './links.js';
import { arrangePages } from './pages.js';
import { buildPlayground } from './playground.js';

/** Typedoc builds the site, as `typedoc.json` says. This adds what it has no option for. */
export function load(app: Application): void {
  const { renderer } = app;
  arrangePages(app);
  addLiveSamples(app);

  // The site may be in any folder, so a link from its root is written `~/`, and made relative here.
  renderer.on(PageEvent.END, (page) => {
    const root = '../'.repeat(page.url.split('/').length - 1);
    page.contents = page.contents?.replace(/(<(?:a href|script[^>]* src)=")~\//g, `$1${root}`);
  });
  // Without this, browsers ask the root of the server for an icon.
  renderer.hooks.on('head.end', () => JSX.createElement('link', { rel: 'icon', href: 'data:,' }));

  const afterAllFilesAreWritten = -100;
  renderer.on(
    RendererEvent.END,
    ({ outputDirectory }) => {
      buildPlayground(outputDirectory);
      for (const fault of deadLinks(outputDirectory)) app.logger.error(fault);
    },
    afterAllFilesAreWritten,
  );
}
