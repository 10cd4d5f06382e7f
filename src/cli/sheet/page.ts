import { sideName } from '../../common/sides.js';
import { type Color, formatSvg } from '../../core/index.js';
import { element, escapeXml } from '../../plumbing/markup.js';
import type { Problem } from './problem.js';

// Six diagrams to a page, on A4 and on Letter, which is shorter. No browser splits an inline block.
const STYLE = `
@page { margin: 11mm }
body { max-width: 186mm; margin: 0 auto; font: 10pt/1.25 serif; color: #000; background: #fff; overflow-wrap: anywhere }
h1, h2 { margin: 0; font-size: 14pt; text-align: center }
header p { margin: 0 0 1mm; text-align: center }
figure { display: inline-block; box-sizing: border-box; width: 50%; margin: 0; padding: 1.5mm 2mm 0; vertical-align: top; text-align: center; break-inside: avoid }
svg { display: block; width: auto; max-width: 100%; height: 66mm; margin: 0 auto }
small { display: block; font-size: 9pt; line-height: 1.15 }
section { break-before: page }
ol { padding-left: 18mm }
li { margin-top: 2mm; break-inside: avoid }
li::marker { content: 'No. ' counter(list-item) '.\\a0\\a0'; font-weight: bold }
li span { white-space: nowrap }
@media screen { body { padding: 4mm } section { margin-top: 20mm } }
`;

/** The sheet as one HTML document that needs nothing else, in parts. */
export function* pageOf(
  problems: readonly Problem[],
  title: string,
  bottom: Color,
): Generator<string> {
  const rules = new Set(problems.map(({ position }) => position.variant.name));
  const heading = escapeXml(title);
  const isMixed = rules.size > 1;
  const legend = `${isMixed ? '' : `${[...rules].join()}. `}${sideName(bottom)} plays up the board.`;
  yield [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width">',
    element('title', {}, heading),
    element('style', {}, STYLE),
    element('header', {}, element('h1', {}, heading) + element('p', {}, escapeXml(legend))),
    '<main>',
  ].join('\n');
  // In pairs, since a space between two figures would push the second to a row of its own.
  for (let first = 0; first < problems.length; first += 2) {
    const figures = problems
      .slice(first, first + 2)
      .map((problem, index) => figureOf(problem, first + index + 1, bottom, isMixed));
    yield element('div', {}, figures.join(''));
  }
  yield '</main>';
  if (problems.some(({ answer }) => answer)) {
    yield '<section>\n<h2>Solutions</h2>\n<ol>';
    for (const { answer, hasMoves } of problems) {
      yield element('li', {}, hasMoves ? answer : `${answer} No moves are given.`.trim());
    }
    yield '</ol>\n</section>';
  }
  yield '</html>';
}

function figureOf(
  { position, caption }: Problem,
  number: number,
  bottom: Color,
  namesRules: boolean,
): string {
  const task = `${sideName(position.turn)} to move${namesRules ? ` (${position.variant.name})` : ''}`;
  const text =
    `${element('b', {}, `No. ${number}.`)} ${escapeXml(task)}` +
    element('small', { dir: 'auto' }, escapeXml(caption));
  const diagram = formatSvg(position, {
    style: 'book',
    coordinates: 'margin',
    showTurn: true,
    bottom,
  });
  return element('figure', {}, diagram + element('figcaption', {}, text));
}
