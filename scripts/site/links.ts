import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LINK = /<(?:a|img|link|script)\b[^>]*? (?:href|src)="([^"]*)"/g;

/**
 * Describes each link of the built site that leads nowhere. Typedoc's own check misses an anchor
 * on the same page, a path from the server's root, and whatever a plugin adds.
 */
export function deadLinks(site: string): string[] {
  const pages = new Map(
    readdirSync(site, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.html'))
      .map((file) => [file, readFileSync(join(site, file), 'utf8')]),
  );

  function leadsSomewhere(page: string, link: string): boolean {
    if (/^[a-z]+:/.test(link)) return true;
    const [path = '', anchor] = decodeURI(link).split('#');
    const target = path ? join(dirname(page), path.replace(/\/$/, '/index.html')) : page;
    if (path.startsWith('/') || target.startsWith('..')) return false;
    if (anchor) return pages.get(target)?.includes(` id="${anchor}"`) ?? false;
    return existsSync(join(site, target)) && statSync(join(site, target)).isFile();
  }

  return [...pages].flatMap(([page, html]) =>
    [...html.matchAll(LINK)]
      .map(([, link]) => link!)
      .filter((link) => !leadsSomewhere(page, link))
      .map((link) => `${page} has a dead link: ${link}`),
  );
}
