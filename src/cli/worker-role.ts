import type { Scope } from '../common/retrograde/material.js';
import type { VariantDefinition } from '../core/index.js';

/** What a worker is told when it starts. */
export type WorkerRole = SearchRole | TrainingRole | TablesRole;

export interface SearchRole {
  readonly job: 'search';
  /** The user's weights, for the rules that they fit. */
  readonly weights: Uint8Array | undefined;
  /** The user's endgame tables, with a built-in variant's id or another's definition. */
  readonly tables:
    { readonly variant: string | VariantDefinition; readonly bytes: Uint8Array } | undefined;
}

export interface TrainingRole {
  readonly job: 'train';
  readonly definition: VariantDefinition;
}

export interface TablesRole {
  readonly job: 'tables';
  readonly definition: VariantDefinition;
  readonly scope: Scope;
  /** In shared memory. */
  readonly values: Int16Array;
}
