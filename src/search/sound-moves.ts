import type { Solution } from '../common/retrograde/solution.js';
import { Cursor, Game, GameCursor, type Move, type Position } from '../core/index.js';
import { type Room, solveEnding } from './endings.js';

type Tables = Pick<Solution, 'probe'>;

/**
 * The moves that keep what tables promise, for a search to choose among. Tables know no draw
 * count, so a win must also come in time. Failing that, the count must be restarted in time, which a
 * second set of tables tells. In a draw, no piece is offered.
 */
export function soundMoves(start: Game | Position, tables: Tables, room: Room): readonly Move[] {
  const cursor = start instanceof Game ? new GameCursor(start) : new Cursor(start);
  const moves = start.legalMoves();
  cursor.generate();
  const movesThat = (test: () => boolean): readonly Move[] | undefined => {
    const passing = moves.filter((_, move) => {
      cursor.make(move);
      const passes = test();
      cursor.unmake();
      return passes;
    });
    return passing.length > 0 ? passing : undefined;
  };
  const leaves = (result: string) => (): boolean => tables.probe(cursor)?.result === result;
  const winsInTime = (by: Tables | undefined) => (): boolean =>
    leaves('loss')() &&
    cursor.outcome()?.winner !== null &&
    (by?.probe(cursor)?.plies ?? Infinity) <=
      (cursor instanceof GameCursor ? cursor.pliesLeft : Infinity);
  const winning = movesThat(leaves('loss'));
  return winning
    ? (movesThat(winsInTime(tables)) ??
        movesThat(winsInTime(solveEnding(start, room, true))) ??
        winning)
    : (movesThat(() => leaves('draw')() && !cursor.canCapture(cursor.turn)) ??
        movesThat(leaves('draw')) ??
        moves);
}
