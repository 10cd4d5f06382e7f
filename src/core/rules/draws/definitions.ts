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
  | {
      /** As {@link repetition}. */
      readonly rule: 'repetition';
      /** How often a position must occur. */
      readonly times: number;
    }
  | {
      /** As {@link noProgress}. */
      readonly rule: 'no-progress';
      /** The limit. */
      readonly plies: number;
      /** What restarts the count. The default is `capture-or-man-move`. */
      readonly resetBy?: 'capture-or-man-move' | 'capture-or-crowning';
    }
  | EndgameLimitDefinition
  | {
      /** A rule that takes no options. */
      readonly rule:
        'long-diagonal' | 'one-piece-each' | 'king-against-king' | 'mutual-blockade' | 'stalemate';
    };

/** Goes by identity, so that a changed copy of a stock rule never passes for the original. */
export const drawDefinitions = /* @__PURE__ */ new WeakMap<DrawRule, DrawDefinition>();

export function definedAs(definition: DrawDefinition, rule: DrawRule): DrawRule {
  drawDefinitions.set(rule, definition);
  return rule;
}
