import { readFileSync } from 'node:fs';
import * as draughtskit from 'draughtskit';
import * as archives from 'draughtskit/archives';
import * as endgames from 'draughtskit/endgames';
import * as engines from 'draughtskit/engines';
import * as learning from 'draughtskit/learning';
import * as live from 'draughtskit/live';
import * as openings from 'draughtskit/openings';
import * as review from 'draughtskit/review';
import * as search from 'draughtskit/search';
import * as state from 'draughtskit/state';
import * as ui from 'draughtskit/ui';
import * as weights from 'draughtskit/weights';
import { fixture } from './helpers.js';

/** By the name of its API report: each import path's exports. */
export const MODULES = {
  draughtskit,
  archives,
  endgames,
  engines,
  learning,
  live,
  openings,
  review,
  search,
  state,
  ui,
  weights,
};

export function apiReport(module) {
  return readFileSync(new URL(`../../api/${module}.api.md`, import.meta.url), 'utf8');
}

export function released(name) {
  return JSON.parse(fixture(`released/${name}.json`).toString());
}
