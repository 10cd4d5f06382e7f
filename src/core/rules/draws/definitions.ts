import type { DrawRule } from '../variant.js';
import type { Material } from './material.js';

/** A limit on an ending, as data. */
export interface EndgameLimitDefinition {
  /** Names the kind of rule. */
  readonly rule: 'endgame-limit';
  /** A stable name for this limit. The default is `endgame-limit`. */
  readonly id?: string;
  /** The limit, counted from the position in which the ending arises. */
  readonly plies: number;
  /** Names the ending for players: "three kings against one". */
  readonly ending: string;
  /** Which positions are such an ending. */
  readonly material: Material;
  /** What stops a running count. The default is `leaving` the ending. */
  readonly resetBy?: 'nothing' | 'leaving' | 'capture' | 'capture-or-crowning';
}

/** One of the library's draw rules, as data. */
export type DrawDefinition =
  | { readonly rule: 'repetition'; readonly times: number }
  | {
      readonly rule: 'no-progress';
      readonly plies: number;
      readonly resetBy?: 'capture-or-man-move' | 'capture-or-crowning';
    }
  | EndgameLimitDefinition
  | {
      readonly rule:
        'long-diagonal' | 'one-piece-each' | 'king-against-king' | 'mutual-blockade' | 'stalemate';
    };

/** Goes by identity, so that a changed copy of a stock rule never passes for the original. */
export const drawDefinitions = /* @__PURE__ */ new WeakMap<DrawRule, DrawDefinition>();

export function definedAs(definition: DrawDefinition, rule: DrawRule): DrawRule {
  drawDefinitions.set(rule, definition);
  return rule;
}
