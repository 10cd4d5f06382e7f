export {
  type Board,
  createBoard,
  type BoardOptions,
  type Coordinates,
  type Corner,
  type Square,
  type SquareInput,
  type SquareStyle,
} from './board/board.js';
export {
  ALL_DIRECTIONS,
  DIAGONALS,
  type Direction,
  FORWARD_AND_SIDEWAYS,
  FORWARD_DIAGONALS,
  ORTHOGONALS,
} from './board/directions.js';
export type { PositionSetup } from './board/edit-setup.js';
export { type Move, sameMove } from './board/move.js';
export { type Color, opponent, type Piece, type PieceKind } from './board/piece.js';
export { DraughtsError, type ErrorCode, type RefusalCode } from '../plumbing/errors.js';

export { materialFilter } from './rules/draws/check-material.js';
export {
  endgameLimit,
  type EndgameLimitOptions,
  noProgress,
  type NoProgressOptions,
} from './rules/draws/counts.js';
export {
  kingAgainstKing,
  mutualBlockade,
  onePieceEach,
  stalemate,
} from './rules/draws/dead-positions.js';
export type { DrawDefinition, EndgameLimitDefinition } from './rules/draws/definitions.js';
export { longDiagonalLimit } from './rules/draws/endings.js';
export type { Amount, Force, Material, PieceCounts } from './rules/draws/material.js';
export { repetition } from './rules/draws/repetition.js';
export { brazilianNationalDraws } from './rules/draws/rulebooks.js';
export {
  type Capture,
  earliestKings,
  highestValue,
  kingsCountDouble,
  mostKings,
  mostPieces,
  type PrecedenceRule,
  withKing,
} from './rules/precedence.js';
export type { RowLayout, SquareLayout } from './rules/layout.js';
export type { CaptureRules, MovementRules, PromotionRules, Stacking } from './rules/move-rules.js';
export type { Outcome, OutcomeReason } from './rules/outcome.js';
export type {
  BoardView,
  DrawRule,
  DrawStep,
  PdnType,
  PositionView,
  Restriction,
  Step,
  Variant,
  WinRule,
} from './rules/variant.js';
export {
  firstKing,
  opponentCannotMove,
  opponentHasOnePiece,
  selfCannotMove,
} from './rules/wins.js';

export { columns } from './movegen/columns/kernel.js';

export { antidraughts } from './variants/antidraughts.js';
export { armenian } from './variants/armenian.js';
export { bashni } from './variants/bashni.js';
export { brazilian } from './variants/brazilian.js';
export { breakthrough } from './variants/breakthrough.js';
export { canadian } from './variants/canadian.js';
export { czech } from './variants/czech.js';
export { dameo } from './variants/dameo.js';
export { diagonal } from './variants/diagonal.js';
export { english } from './variants/english.js';
export { filipino } from './variants/filipino.js';
export { frisian } from './variants/frisian.js';
export { frysk } from './variants/frysk.js';
export { gothic } from './variants/gothic.js';
export { international } from './variants/international.js';
export { italian } from './variants/italian.js';
export { killer } from './variants/killer.js';
export { lasca } from './variants/lasca.js';
export { poddavki } from './variants/poddavki.js';
export { pool } from './variants/pool.js';
export { portuguese } from './variants/portuguese.js';
export { russian } from './variants/russian.js';
export { spanish } from './variants/spanish.js';
export { spantsiretti } from './variants/spantsiretti.js';
export { srand } from './variants/srand.js';
export { srilankan } from './variants/srilankan.js';
export { suicide } from './variants/suicide.js';
export { thaiAssociation } from './variants/thai-association.js';
export { thai } from './variants/thai.js';
export { turkish } from './variants/turkish.js';
export { zamma } from './variants/zamma.js';
export { getVariant, variants } from './variants/lookup.js';
export type { VariantId } from './variants/names.js';

export { checkSetup, type SetupProblem } from './position/check-setup.js';
export { positionFromBytes } from './position/from-bytes.js';
export { isSymmetric, promotionSquares } from './position/geometry.js';
export type {
  InputDetail,
  ObstacleDetail,
  ObstacleKind,
  RefusalDetail,
  RuleDetail,
} from './position/refusal-detail.js';
export { Cursor } from './position/cursor.js';
export type { MoveFilter } from './position/move-filter.js';
export type { MoveDescription } from './position/move-query.js';
export { perft, type PerftBranch, perftDivide } from './position/perft.js';
export { Position } from './position/position.js';
export type { RouteProgress } from './position/follow-route.js';
export { type DetailedRefusal, IllegalMoveError, type Refusal } from './position/refusal.js';

export { defineVariant } from './definitions/define-variant.js';
export type { VariantDefinition } from './definitions/definition.js';
export { variantFromJSON } from './definitions/from-json.js';
export { variantToJSON } from './definitions/to-json.js';

export { type DiagramOptions, formatDiagram } from './notation/diagram.js';
export { type FenFormat, formatFen, parseFen } from './notation/fen.js';
export type { MoveFormat } from './notation/move-text.js';
export {
  formatLine,
  formatMove,
  type LineFormat,
  type MoveInput,
  parseMove,
} from './notation/moves.js';
export { formatSvg, type SvgOptions } from './notation/svg.js';
export type { SvgColors } from './notation/svg-theme.js';

export { parsePdn, readPdn } from './pdn/read.js';
export { type PdnEntry, scanPdn } from './pdn/scan.js';
export type { PdnChunk, PdnWebStream } from './pdn/text/chunks.js';
export type { PdnGame, PdnMove, PdnOptions, PdnProblem, PdnProblemCode } from './pdn/types.js';
export { formatPdn } from './pdn/write/format-pdn.js';
export type { PdnFormat } from './pdn/write/options.js';

export {
  type Ballot,
  type BallotOptions,
  ballots,
  gameFromBallot,
  getBallot,
  randomBallot,
} from './game/ballots.js';
export { gameFromJSON } from './game/from-json.js';
export type { GameStep } from './game/history.js';
export type { LoadOptions } from './game/loading.js';
export { gameFromPdn, type PdnLoadOptions } from './game/from-pdn.js';
export { Game, type Validation } from './game/game.js';
export { GameCursor } from './game/game-cursor.js';
export type { DrawMode, GameFenFormat, GameOptions, MoveOptions } from './game/options.js';
export type { ResultTags } from './game/result-tags.js';
export type { SavedGame, SavedRecord } from './game/saved-game.js';
export type { DrawCount } from './game/timeline.js';

export type { Clocks } from './tree/clocks.js';
export type { Evaluation } from './tree/evaluation.js';
export { treeFromGame } from './tree/from-game.js';
export { treeFromJSON } from './tree/from-json.js';
export { treeFromPdn, type TreeLoadOptions } from './tree/from-pdn.js';
export type { MergeReport } from './tree/merge.js';
export type { NodeOptions, TreeNode } from './tree/node.js';
export type { Notes, SavedNotes } from './tree/notes.js';
export type { SavedNode, SavedTree } from './tree/saved-tree.js';
export type { Arrow, Circle, ShapeColor } from './tree/shapes.js';
export { GameTree, type TreeOptions } from './tree/tree.js';
