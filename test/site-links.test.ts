import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deadLinks } from '../scripts/site/links.js';
import { scratchFolder } from './support/bundle.js';

const site = join(scratchFolder(), 'site');
mkdirSync(join(site, 'guides'), { recursive: true });
writeFileSync(join(site, 'index.html'), '<h1 id="home">Home</h1>');
writeFileSync(join(site, '../outside.html'), '');

function faultsWith(link) {
  writeFileSync(join(site, 'guides/page.html'), `<h1 id="top">Top</h1><a href="${link}">Go</a>`);
  return deadLinks(site);
}

test.each(['#top', '../', '../index.html#home', 'page.html', 'https://example.com/'])(
  'the site may link to %s',
  (link) => expect(faultsWith(link)).toEqual([]),
);

test.each([
  '#home',
  '../index.html#top',
  'missing.html',
  '../guides',
  '/page.html',
  '../../outside.html',
])('a link to %s is dead', (link) =>
  expect(faultsWith(link)).toEqual([`${join('guides', 'page.html')} has a dead link: ${link}`]),
);
