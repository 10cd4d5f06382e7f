import {
  type Direction,
  firstKing,
  opponentCannotMove,
  opponentHasOnePiece,
  promotionSquares,
  selfCannotMove,
  type Variant,
  type WinRule,
} from '../core/index.js';

/** By rule: a name that survives minifying. */
export const STOCK_WINS: ReadonlyMap<WinRule, string> = /* @__PURE__ */ new Map([
  [opponentCannotMove, 'opponent-cannot-move'],
  [selfCannotMove, 'self-cannot-move'],
  [firstKing, 'first-king'],
  [opponentHasOnePiece, 'opponent-has-one-piece'],
]);

/** The rules of play and of winning, in words that files store, and so that must not change. */
export function describeRules(variant: Variant): Record<string, string> {
  const { board, movement, capture, promotion, stacking, restrictions = [], wins } = variant;
  const ways = (directions: readonly Direction[]): string => [...new Set(directions)].sort().join();
  const { width, height, played, numberedFrom, holes, diagonals } = board;
  const shape = [`${width}x${height}`, played, numberedFrom, ...[...holes].sort()];
  const rules = {
    board: [...shape, ...(diagonals === 'all' ? [] : [diagonals])].join(' '),
    'movement.man': ways(movement.man),
    'movement.king': ways(movement.king),
    'movement.flyingKings': movement.flyingKings,
    'movement.linear': movement.linear ?? false,
    'movement.kingMoveLimit': movement.kingMoveLimit ?? 0,
    'capture.man': ways(capture.man),
    'capture.king': ways(capture.king),
    'capture.compulsory': capture.compulsory,
    'capture.precedence': capture.precedence.map(({ id, description }) => id ?? description),
    'capture.mayStopEarly': capture.mayStopEarly ?? false,
    'capture.menCaptureKings': capture.menCaptureKings ?? true,
    'capture.removal': capture.removal ?? 'end-of-move',
    'capture.mayReverse': capture.mayReverse ?? true,
    'capture.kingLanding': capture.kingLanding ?? 'anywhere',
    stacking: stacking?.id ?? 'none',
    promotion: promotion.duringCapture,
    wins: wins.map((rule) => STOCK_WINS.get(rule) ?? 'own'),
    // These are left out where they hold their default, as in files from before they existed.
    ...(capture.mayTurn === false && { 'capture.mayTurn': false }),
    ...(promotion.squares && {
      'promotion.squares': `${String(promotionSquares(variant, 'white'))} ${String(promotionSquares(variant, 'black'))}`,
    }),
    ...(restrictions.length > 0 && { restrictions: restrictions.map(({ id }) => id) }),
  };
  return Object.fromEntries(Object.entries(rules).map(([name, rule]) => [name, String(rule)]));
}

const playKeys = /* @__PURE__ */ new WeakMap<Variant, string>();

/** The same for variants that differ only in their names, first positions or draw rules. */
export function playKeyOf(variant: Variant): string {
  if (!playKeys.has(variant)) playKeys.set(variant, JSON.stringify(describeRules(variant)));
  return playKeys.get(variant)!;
}
