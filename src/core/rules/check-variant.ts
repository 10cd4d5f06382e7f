import {
  checkBoolean,
  checkChoice,
  checkFields,
  checkFunction,
  checkInteger,
  checkList,
  checkOptions,
  checkText,
  isRecord,
  mustBe,
} from '../../plumbing/checks.js';
import { type Board, isBoard, type SquareInput } from '../board/board.js';
import { ALL_DIRECTIONS, DIAGONALS, type Direction, offsetOf } from '../board/directions.js';
import { checkSquare } from '../board/edit-setup.js';
import { checkColor, type Color } from '../board/piece.js';
import { checkCombinations } from './combinations.js';
import { checkLayout } from './layout.js';
import type { CaptureRules, MovementRules, PromotionRules, Stacking } from './move-rules.js';
import type { PrecedenceRule } from './precedence.js';
import type { DrawRule, PdnType, Restriction, Variant, WinRule } from './variant.js';

const CODE = 'invalid-variant';
const playable = /* @__PURE__ */ new WeakSet();

/** Checks a variant on its first use, since one made by spreading has skipped `defineVariant`. */
export function checkVariant(variant: unknown): void {
  if (playable.has(variant as object)) return;
  if (!isRecord(variant) || !isBoard(variant.board)) {
    throw mustBe('The variant', 'a built-in one, or from getVariant or defineVariant', variant);
  }
  checkedCopy(variant);
  playable.add(variant);
}

/** Checks all that play depends on, and returns a frozen copy with the defaults filled in. */
export function checkedCopy(fields: Partial<Record<keyof Variant, unknown>>): Variant {
  const { id, name, board, layout, firstPlayer, movement, capture, promotion, wins, draws } =
    fields;
  if (!isBoard(board)) throw mustBe('board', 'made by createBoard', board, CODE);
  const variant = Object.freeze({
    id: checkText('id', id, CODE),
    name: checkText('name', name, CODE),
    board,
    layout: checkLayout(board, layout),
    firstPlayer: checkColor('firstPlayer', firstPlayer, CODE),
    movement: checkMovement(board, movement),
    capture: checkCapture(capture),
    ...(fields.stacking !== undefined && { stacking: checkStacking(fields.stacking) }),
    promotion: checkPromotion(board, promotion),
    ...(fields.restrictions !== undefined && {
      restrictions: checkList('restrictions', fields.restrictions, checkRestriction, CODE),
    }),
    wins: checkList('wins', wins, checkWinRule, CODE),
    draws: checkList('draws', draws, checkDrawRule, CODE),
    ...(fields.pdn !== undefined && { pdn: checkPdnType(fields.pdn) }),
  });
  checkCombinations(variant);
  playable.add(variant);
  return variant;
}

function checkDirections(
  place: string,
  value: unknown,
  allowed: readonly Direction[] = ALL_DIRECTIONS,
): readonly Direction[] {
  return checkList(place, value, (at, item) => checkChoice(at, item, allowed, CODE), CODE);
}

function checkMovement(board: Board, movement: unknown): MovementRules {
  const { man, king, flyingKings, linear, kingMoveLimit } = checkFields(
    'movement',
    movement,
    ['man', 'king', 'flyingKings', 'linear', 'kingMoveLimit'],
    CODE,
  );
  // Where half the squares are played, only a diagonal leads to an adjacent one.
  const onBoard = board.played === 'all' ? ALL_DIRECTIONS : DIAGONALS;
  const notBack = onBoard.filter((direction) => offsetOf(direction).rank >= 0);
  return Object.freeze({
    man: checkDirections('movement.man', man, notBack),
    king: checkDirections('movement.king', king, onBoard),
    flyingKings: checkBoolean('movement.flyingKings', flyingKings, CODE),
    ...(linear !== undefined && { linear: checkBoolean('movement.linear', linear, CODE) }),
    // FEN has one digit for the count.
    kingMoveLimit:
      kingMoveLimit === undefined
        ? undefined
        : checkInteger('movement.kingMoveLimit', kingMoveLimit, [1, 9], CODE),
  });
}

function checkCapture(capture: unknown): CaptureRules {
  const fields = [
    'man',
    'king',
    'compulsory',
    'precedence',
    'mayStopEarly',
    'menCaptureKings',
    'removal',
    'mayReverse',
    'mayTurn',
    'kingLanding',
  ];
  const {
    man,
    king,
    compulsory,
    precedence,
    mayStopEarly = false,
    menCaptureKings = true,
    removal = 'end-of-move',
    mayReverse = true,
    mayTurn = true,
    kingLanding = 'anywhere',
  } = checkFields('capture', capture, fields, CODE);
  return Object.freeze({
    man: checkDirections('capture.man', man),
    king: checkDirections('capture.king', king),
    compulsory: checkBoolean('capture.compulsory', compulsory, CODE),
    precedence: checkList('capture.precedence', precedence, checkPrecedenceRule, CODE),
    mayStopEarly: checkBoolean('capture.mayStopEarly', mayStopEarly, CODE),
    menCaptureKings: checkBoolean('capture.menCaptureKings', menCaptureKings, CODE),
    removal: checkChoice('capture.removal', removal, ['end-of-move', 'immediate'], CODE),
    mayReverse: checkBoolean('capture.mayReverse', mayReverse, CODE),
    mayTurn: checkBoolean('capture.mayTurn', mayTurn, CODE),
    kingLanding: checkChoice(
      'capture.kingLanding',
      kingLanding,
      ['anywhere', 'directly-behind', 'behind-last-king'],
      CODE,
    ),
  });
}

function checkStacking(stacking: unknown): Stacking {
  if (isRecord(stacking) && 'createKernel' in stacking) return stacking as unknown as Stacking;
  throw mustBe('stacking', "the library's export `columns`", stacking, CODE);
}

function checkPromotion(board: Board, promotion: unknown): PromotionRules {
  const fields = ['duringCapture', 'squares'];
  const { duringCapture, squares } = checkFields('promotion', promotion, fields, CODE);
  const choices = ['ends-move', 'passes-through', 'continues-as-king'] as const;
  return Object.freeze({
    duringCapture: checkChoice('promotion.duringCapture', duringCapture, choices, CODE),
    ...(squares !== undefined && { squares: checkPromotionSquares(board, squares) }),
  });
}

/** They stay as they were given, so that names keep their meaning in a spread with another board. */
function checkPromotionSquares(board: Board, squares: unknown): PromotionRules['squares'] {
  const sides = checkFields('promotion.squares', squares, ['white', 'black'], CODE);
  function checkInput(place: string, input: unknown): SquareInput {
    checkSquare(board, place, input, CODE);
    return input as SquareInput;
  }
  const listOf = (color: Color): readonly SquareInput[] =>
    checkList(`promotion.squares.${color}`, sides[color], checkInput, CODE);
  return Object.freeze({ white: listOf('white'), black: listOf('black') });
}

function checkPdnType(pdn: unknown): PdnType {
  checkOptions(
    'pdn',
    pdn,
    { gameType: null, twoPointWin: [true, false], separator: ['x', ':', '-'] },
    CODE,
  );
  const { gameType, ...rest } = pdn as Omit<PdnType, 'gameType'> & { gameType?: unknown };
  if (gameType === undefined || gameType === null) return Object.freeze(rest);
  return Object.freeze({
    gameType: checkInteger('pdn.gameType', gameType, [0, 999], CODE),
    ...rest,
  });
}

/** A rule stays its owner's object, neither copied nor frozen, since it may have state or a class. */
function checkRule(place: string, rule: unknown, texts: string[], methods: string[]): object {
  if (!isRecord(rule)) {
    throw mustBe(place, `an object with ${[...texts, ...methods].join(', ')}`, rule, CODE);
  }
  for (const field of texts) checkText(`${place}.${field}`, rule[field], CODE);
  for (const field of methods) checkFunction(`${place}.${field}`, rule[field], CODE);
  return rule;
}

function checkPrecedenceRule(place: string, rule: unknown): PrecedenceRule {
  return checkRule(place, rule, ['description'], ['compare']) as PrecedenceRule;
}

function checkRestriction(place: string, rule: unknown): Restriction {
  return checkRule(place, rule, ['id', 'description'], ['allows']) as Restriction;
}

function checkDrawRule(place: string, rule: unknown): DrawRule {
  return checkRule(place, rule, ['reason', 'description'], ['start', 'next', 'isMet']) as DrawRule;
}

function checkWinRule(place: string, rule: unknown): WinRule {
  checkFunction(place, rule, CODE);
  return rule as WinRule;
}
