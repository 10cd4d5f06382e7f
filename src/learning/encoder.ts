import { checkPosition, checkVariant } from '../common/arguments.js';
import {
  DraughtsError,
  type Move,
  type MoveInput,
  parseMove,
  type Position,
  sameMove,
  type Variant,
} from '../core/index.js';
import { checkInteger, mustBe } from '../plumbing/checks.js';
import { actionCountOf, actionsIn } from './actions.js';
import { shapeOf, writePlanes } from './planes.js';

/** Turns one variant's positions and moves into numbers, as the side to move sees them. */
export interface Encoder {
  /** The rules in force. */
  readonly variant: Variant;
  /** The planes, ranks and files of an observation. */
  readonly shape: readonly [planes: number, ranks: number, files: number];
  /** How many actions there are. */
  readonly actions: number;
  /** The position as planes. `out` must have just their length, as a `subarray` of a batch can. */
  observe(position: Position, out?: Float32Array): Float32Array;
  /** 1 for each action that is a legal move, and 0 for the rest. `out` must have one item for each. */
  mask(position: Position, out?: Uint8Array): Uint8Array;
  /** The action of a legal move. Throws `IllegalMoveError` for any other. */
  actionOf(position: Position, move: MoveInput): number;
  /** The move that an action stands for. Throws `invalid-argument` if the mask has 0 there. */
  moveOf(position: Position, action: number): Move;
}

/**
 * Makes the encoder for a variant. Its layout will never change.
 *
 * @example
 * ```ts
 * import { international, Position } from 'draughtskit';
 * import { createEncoder } from 'draughtskit/learning';
 *
 * const encoder = createEncoder(international);
 * encoder.shape; // => [4, 10, 10]
 * encoder.actionOf(Position.initial(international), '32-28'); // => 1577
 * ```
 */
export function createEncoder(variant: Variant): Encoder {
  checkVariant(variant);
  const shape = Object.freeze(shapeOf(variant));
  const size = shape[0] * shape[1] * shape[2];
  const actions = actionCountOf(variant);
  /** A caller asks about one position several times in a row. */
  let latest: { position: Position; moves: Map<number, Move> } | undefined;

  function movesIn(position: Position): Map<number, Move> {
    checkPosition(variant, position);
    if (latest?.position !== position) latest = { position, moves: actionsIn(position) };
    return latest.moves;
  }

  return Object.freeze<Encoder>({
    variant,
    shape,
    actions,
    observe(position, out = new Float32Array(size)) {
      checkPosition(variant, position);
      checkOut(out, 'Float32Array', size);
      writePlanes(position, shape, out);
      return out;
    },
    mask(position, out = new Uint8Array(actions)) {
      const moves = movesIn(position);
      checkOut(out, 'Uint8Array', actions);
      out.fill(0);
      for (const action of moves.keys()) out[action] = 1;
      return out;
    },
    actionOf(position, input) {
      const moves = movesIn(position);
      const move = parseMove(position, input);
      return [...moves].find(([, other]) => other.from === move.from && sameMove(other, move))![0];
    },
    moveOf(position, action) {
      const move = movesIn(position).get(action);
      if (move) return move;
      checkInteger('The action', action, [0, actions - 1]);
      throw new DraughtsError(
        'invalid-argument',
        `Action ${action} is no legal move in ${position.toJSON()}`,
      );
    },
  });
}

function checkOut(out: unknown, type: string, length: number): void {
  if (Object.prototype.toString.call(out) !== `[object ${type}]`) {
    throw mustBe('out', `a ${type}`, out);
  }
  const found = (out as ArrayLike<number>).length;
  if (found !== length) throw mustBe('The length of out', String(length), found);
}
