import { summarize } from '../../archives/index.js';
import { followsSetup } from '../../common/nodes.js';
import { themeName } from '../../common/puzzle.js';
import { sideName } from '../../common/sides.js';
import {
  formatFen,
  formatLine,
  formatMove,
  type PdnGame,
  type Position,
  treeFromPdn,
  type TreeNode,
} from '../../core/index.js';
import { element, escapeXml } from '../../plumbing/markup.js';

/** By glyph number, from `$1`. */
const STRENGTHS = ['!', '?', '!!', '??', '!?', '?!'];
/** What files have in place of a name. */
const PLACEHOLDER = /^(?:[\s?*.-]*|white|black|red)$/i;

/** What a sheet shows of a game that starts from a set-up. */
export interface Problem {
  readonly position: Position;
  /** Plain text that says where it is from. */
  readonly caption: string;
  /** As HTML; empty if the game tells nothing. */
  readonly answer: string;
  readonly hasMoves: boolean;
}

/** Comments, themes and the result may give the solution away, so they go with it. */
export function problemOf(game: PdnGame): Problem {
  const { root } = treeFromPdn({ ...game, unread: '' }, { partial: true });
  const { tags, winner, unread } = game;
  const [key] = root.children;
  const keyText = key && formatMove(key.before!, key.move!);
  const isTelling = (text: string): boolean =>
    text
      .replaceAll(':', 'x')
      .split(/[^\w-]+/)
      .some((word) => word === keyText);
  const origin = originOf(game, root.position);
  const isDamaged = game.problems.some(({ severity }) => severity === 'error');
  const answer = [
    ...[...origin.filter(isTelling), ...root.comments].map(remark),
    lineOf(root.children),
    isDamaged && remark(`The rest could not be read: ${unread}`),
    winner !== undefined && key && '—',
    winner !== undefined && (winner ? `${sideName(winner)} wins.` : 'Drawn.'),
    tags.Themes && remark(`Themes: ${tags.Themes.split(/, ?/).map(themeName).join(', ')}.`),
  ];
  return {
    position: root.position,
    caption: origin.filter((part) => !isTelling(part)).join(', '),
    answer: answer.filter(Boolean).join(' '),
    hasMoves: key !== undefined,
  };
}

function originOf({ tags }: PdnGame, { variant }: Position): string[] {
  const { white, black, date } = summarize(tags);
  const isKnown = (text: string | undefined): text is string => !PLACEHOLDER.test(text ?? '');
  const players = variant.firstPlayer === 'white' ? [white, black] : [black, white];
  return [players.filter(isKnown).join(' – '), tags.Event, tags.Site, date, tags.Source]
    .filter(isKnown)
    .map((part) => part.trim());
}

function remark(text: string): string {
  return element('i', {}, escapeXml(text.trim()));
}

/** The line that starts with the first of these moves, with the others in brackets. */
function lineOf(choices: readonly TreeNode[]): string {
  const words: string[] = [];
  let needsNumber = true;
  for (let [node, ...others] = choices; node; [node, ...others] = node.children) {
    const { before, move, moveNumber, commentsBefore, comments } = node;
    const lead = [...(followsSetup(node) ? [`From ${formatFen(before!)}`] : []), ...commentsBefore];
    const isNumbered =
      needsNumber || lead.length > 0 || before!.turn === before!.variant.firstPlayer;
    const text = isNumbered
      ? formatLine(before!, [move!], { moveNumber })
      : formatMove(before!, move!);
    const after = [...comments.map(remark), ...others.map((other) => `(${lineOf([other])})`)];
    const marks = node.glyphs.map((glyph) =>
      glyph.startsWith('$') ? (STRENGTHS[Number(glyph.slice(1)) - 1] ?? ` ${glyph}`) : glyph,
    );
    words.push(
      [...lead.map(remark), element('span', {}, text + marks.join('')), ...after].join(' '),
    );
    needsNumber = after.length > 0;
  }
  return words.join(' ');
}
