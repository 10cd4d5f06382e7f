import { type Board, isBoard } from '../board/board.js';
import { ALL_DIRECTIONS, DIAGONALS, type Direction, offsetOf } from '../board/directions.js';
import { checkColor } from '../board/piece.js';
import {
  checkBoolean,
  checkChoice,
  checkFields,
  checkFunction,
  checkInteger,
  checkList,
  checkText,
  isRecord,
} from '../checks.js';
import { DraughtsError, mustBe } from '../errors.js';
import type { DrawRule } from './draws/draw-rule.js';
import { checkLayout } from './layout.js';
import type { PrecedenceRule } from './precedence.js';
import type { CaptureRules, MovementRules, PromotionRules, Variant } from './variant.js';
import type { WinRule } from './wins.js';

const CODE = 'invalid-variant';
const SECTIONS = [
  'id',
  'name',
  'board',
  'layout',
  'firstPlayer',
  'movement',
  'capture',
  'promotion',
  'wins',
  'draws',
];

/**
 * Checks a definition and returns a frozen copy. Throws `invalid-variant`, naming the field, if it
 * is incomplete or contradicts itself.
 *
 * @example
 * ```ts
 * import { createBoard, defineVariant, international, Position } from 'draughtskit';
 *
 * const grand = defineVariant({
 *   ...international,
 *   id: 'grand',
 *   name: 'Grand draughts',
 *   board: createBoard({ width: 14, height: 14 }),
 *   layout: { rows: 6 },
 * });
 * Position.initial(grand).legalMoves().length; // => 13
 * ```
 */
export function defineVariant<Id extends string>(definition: Variant<Id>): Variant<Id> {
  const { id, name, board, layout, firstPlayer, movement, capture, promotion, wins, draws } =
    checkFields('A variant', definition, SECTIONS, CODE);
  if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id)) {
    throw mustBe('id', '1 to 64 letters, digits, "-" or "_"', id, CODE);
  }
  if (!isBoard(board)) throw mustBe('board', 'made by createBoard', board, CODE);
  const checkedMovement = checkMovement(board, movement);
  const variant: Variant<Id> = Object.freeze({
    id: id as Id,
    name: checkText('name', name, CODE),
    board,
    layout: checkLayout(board, layout),
    firstPlayer: checkColor('firstPlayer', firstPlayer, CODE),
    movement: checkedMovement,
    capture: checkCapture(checkedMovement, capture),
    promotion: checkPromotion(promotion),
    wins: checkList('wins', wins, checkWinRule, CODE),
    draws: checkList('draws', draws, checkDrawRule, CODE),
  });
  if (variant.wins.length === 0) throw new DraughtsError(CODE, 'wins must hold at least one rule');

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
  const { man, king, flyingKings, kingMoveLimit } = checkFields(
    'movement',
    movement,
    ['man', 'king', 'flyingKings', 'kingMoveLimit'],
    CODE,
  );
  // Where half the squares are played, only a diagonal leads to an adjacent one.
  const onBoard = board.played === 'all' ? ALL_DIRECTIONS : DIAGONALS;
  const notBack = onBoard.filter((direction) => offsetOf(direction).rank >= 0);
  const rules: MovementRules = {
    man: checkDirections('movement.man', man, notBack),
    king: checkDirections('movement.king', king, onBoard),
    flyingKings: checkBoolean('movement.flyingKings', flyingKings, CODE),
    // FEN has one digit for the count.
    kingMoveLimit:
      kingMoveLimit === undefined
        ? undefined
        : checkInteger('movement.kingMoveLimit', kingMoveLimit, [1, 9], CODE),
  };
  for (const kind of ['man', 'king'] as const) {
    if (rules[kind].length === 0) {
      throw new DraughtsError(CODE, `movement.${kind} needs a direction`);
    }
  }
  return Object.freeze(rules);
}

function checkCapture(movement: MovementRules, capture: unknown): Required<CaptureRules> {
  const fields = [
    'man',
    'king',
    'compulsory',
    'precedence',
    'menCaptureKings',
    'removal',
    'mayReverse',
    'kingLanding',
  ];
  const {
    man,
    king,
    compulsory,
    precedence,
    menCaptureKings = true,
    removal = 'end-of-move',
    mayReverse = true,
    kingLanding = 'anywhere',
  } = checkFields('capture', capture, fields, CODE);
  if (kingLanding !== 'anywhere' && !movement.flyingKings) {
    throw new DraughtsError(CODE, 'capture.kingLanding needs movement.flyingKings');
  }
  return Object.freeze({
    man: checkDirections('capture.man', man),
    king: checkDirections('capture.king', king),
    compulsory: checkBoolean('capture.compulsory', compulsory, CODE),
    precedence: checkList('capture.precedence', precedence, checkPrecedenceRule, CODE),
    menCaptureKings: checkBoolean('capture.menCaptureKings', menCaptureKings, CODE),
    removal: checkChoice('capture.removal', removal, ['end-of-move', 'immediate'], CODE),
    mayReverse: checkBoolean('capture.mayReverse', mayReverse, CODE),
    kingLanding: checkChoice(
      'capture.kingLanding',
      kingLanding,
      ['anywhere', 'directly-behind', 'behind-last-king'],
      CODE,
    ),
  });
}

function checkPromotion(promotion: unknown): PromotionRules {
  const { duringCapture } = checkFields('promotion', promotion, ['duringCapture'], CODE);
  const choices = ['ends-move', 'passes-through', 'continues-as-king'] as const;
  return Object.freeze({
    duringCapture: checkChoice('promotion.duringCapture', duringCapture, choices, CODE),
  });
}

function checkRule(place: string, rule: unknown, texts: string[], methods: string[]): object {
  if (!isRecord(rule)) {
    throw mustBe(place, `an object with ${[...texts, ...methods].join(', ')}`, rule, CODE);
  }
  for (const field of texts) checkText(`${place}.${field}`, rule[field], CODE);
  for (const field of methods) checkFunction(`${place}.${field}`, rule[field], CODE);
  return Object.freeze(rule);
}

function checkPrecedenceRule(place: string, rule: unknown): PrecedenceRule {
  return checkRule(place, rule, ['description'], ['compare']) as PrecedenceRule;
}

function checkDrawRule(place: string, rule: unknown): DrawRule {
  return checkRule(place, rule, ['reason', 'description'], ['start', 'next', 'isMet']) as DrawRule;
}

function checkWinRule(place: string, rule: unknown): WinRule {
  checkFunction(place, rule, CODE);
  return rule as WinRule;
}
