import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const LAST_MODE = /<button id="mode-setup".*/;
const LINK = '<a id="manual" href="../index.html">Manual</a>';
const STYLE = '#manual { align-self: center; padding: 0.5rem; color: inherit }\n';

/** Builds the playground into the site, with a link back that a copy elsewhere should not have. */
export function buildPlayground(site: string): void {
  const folder = join(site, 'playground');
  execFileSync(process.execPath, ['--import', 'tsx', 'examples/playground/bundle.ts', folder]);
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace(LAST_MODE, `$&${LINK}`));
  appendFileSync(join(folder, 'style.css'), STYLE);
}
