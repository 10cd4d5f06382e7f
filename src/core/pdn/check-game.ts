import {
  checkChoice,
  checkInteger,
  checkList,
  checkObject,
  checkString,
  checkTags,
  isRecord,
  mustBe,
} from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { SQUARE_STYLES } from '../board/board.js';
import { Position } from '../position/position.js';
import { checkVariant } from '../rules/check-variant.js';
import { NO_COMMANDS } from './commands.js';
import type { PdnGame } from './types.js';

/** The deepest that variations are read or written. */
export const MAX_VARIATION_DEPTH = 1000;

export function checkVariationDepth(depth: number): void {
  if (depth > MAX_VARIATION_DEPTH) {
    throw new DraughtsError(
      'invalid-argument',
      `Variations must nest at most ${MAX_VARIATION_DEPTH} deep`,
    );
  }
}

/** Checks the shape of a game that a caller may have edited, built by hand or copied through JSON. */
export function checkPdnGame(place: string, game: unknown): PdnGame {
  if (!isRecord(game) || !isRecord(game.tags) || !Array.isArray(game.moves)) {
    throw mustBe(place, 'a game from parsePdn or readPdn (a Game has toPdn)', game);
  }
  for (const field of ['start', 'finalSetup']) {
    if (game[field] !== undefined) checkPositionAt(`${place}.${field}`, game[field]);
  }
  if (game.variant !== undefined) checkVariant(game.variant);
  checkTags(`${place}.tags`, game.tags);
  const {
    moveNumber = 1,
    quietPlies = 0,
    comments = [],
    problems = [],
    result = '',
    unread = '',
  } = game;
  checkInteger(`${place}.moveNumber`, moveNumber, [1, Infinity]);
  checkInteger(`${place}.quietPlies`, quietPlies, [0, Infinity]);
  checkChoice(`${place}.winner`, game.winner, ['white', 'black', null, undefined]);
  checkChoice(`${place}.guessedFrom`, game.guessedFrom, [...SQUARE_STYLES, undefined]);
  checkList(`${place}.comments`, comments, checkString);
  checkList(`${place}.problems`, problems, checkObject);
  checkString(`${place}.result`, result);
  checkString(`${place}.unread`, unread);
  checkLines(`${place}.moves`, game.moves);
  return game as unknown as PdnGame;
}

/** Line by line, since recursion through the checks would not reach the depth that is allowed. */
function checkLines(place: string, mainLine: unknown): void {
  const open = [{ place, line: mainLine, depth: 0 }];
  for (let next = open.pop(); next; next = open.pop()) {
    const depth = next.depth + 1;
    checkVariationDepth(next.depth);
    checkList(next.place, next.line, (at, item) => {
      const { variations } = checkStep(at, item);
      if (isEmpty(variations)) return;
      checkList(`${at}.variations`, variations, (place, line) => open.push({ place, line, depth }));
    });
  }
}

function checkStep(place: string, item: unknown): Record<string, unknown> {
  const step = checkObject(place, item);
  checkPositionAt(`${place}.before`, step.before);
  checkPositionAt(`${place}.after`, step.after);
  checkObject(`${place}.move`, step.move);
  checkInteger(`${place}.moveNumber`, step.moveNumber ?? 1, [1, Infinity]);
  const { commands = NO_COMMANDS } = step;
  if (commands !== NO_COMMANDS) checkTags(`${place}.commands`, commands);
  for (const field of ['commentsBefore', 'comments', 'glyphs']) {
    if (!isEmpty(step[field])) checkList(`${place}.${field}`, step[field], checkString);
  }
  return step;
}

/** Most moves have no notes, and checking each empty list would take as long as writing the move. */
function isEmpty(list: unknown): boolean {
  return list === undefined || (Array.isArray(list) && list.length === 0);
}

function checkPositionAt(place: string, value: unknown): void {
  if (!(value instanceof Position)) {
    throw mustBe(place, 'a Position (a copy through JSON has none)', value);
  }
}
