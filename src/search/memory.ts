import { Cursor, Position, type Variant } from '../core/index.js';
import { MoveOrder } from './ordering.js';
import { TranspositionTable } from './table.js';

/** What one search leaves for the next. */
export class Memory {
  readonly table = new TranspositionTable();
  readonly order: MoveOrder;

  constructor(variant: Variant) {
    this.order = new MoveOrder(new Cursor(Position.initial(variant)).kernel);
  }
}
