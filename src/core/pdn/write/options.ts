import { checkMoveFormat, type MoveFormat } from '../../notation/move-text.js';

/** How PDN is written. The defaults give standard PDN 3.0. */
export interface PdnFormat extends MoveFormat {
  /** `game-type` writes `:` for Russian and Spantsiretti and `-` for Thai. The default is `x`. */
  readonly captureSeparator?: 'x' | 'game-type' | undefined;
  /** `result` ends a game with its score, as older programs expect. The default is `*`. */
  readonly terminator?: '*' | 'result' | undefined;
}

export function checkPdnFormat(options: PdnFormat): void {
  checkMoveFormat(options, { captureSeparator: ['x', 'game-type'], terminator: ['*', 'result'] });
}
