import { show } from '../../../plumbing/text.js';
import type { RawRecord } from '../syntax/raw-record.js';
import type { Token } from '../syntax/token.js';
import { isDefinition, isUnknown, roleOf } from '../tag-names.js';
import { isNullMove } from './reading.js';

const ROLES = ['fen', 'gametype', 'variant', 'houserules', 'result', 'p1'] as const;
type TagRole = (typeof ROLES)[number];

/** A game's tags, and those among them that affect how it is read. */
export interface Header extends Partial<Record<TagRole, Token>> {
  readonly tags: Record<string, string>;
}

/** Of a repeated tag, the first value is kept. */
export function readHeader(record: RawRecord): Header {
  const tags = record.tagValues();
  const roles: Partial<Record<TagRole, Token>> = {};
  for (const tag of record.tags) {
    const { name, value } = tag;
    if (tags[name] !== value) {
      const cause = `The tag ${show(name)} is repeated; skipped its later value, ${show(value)}`;
      record.problems.warn('repeated-tag', tag, cause);
    }
    const role = roleOf(name) as TagRole;
    if (!ROLES.includes(role)) continue;
    if (saysAnything(role, value)) roles[role] ??= tag;
  }
  // A set-up before the first move takes the place of the FEN tag.
  const opening = record.tokens.find(({ kind }) => kind !== 'comment' && kind !== 'number');
  if (opening?.kind === 'setup' && !isNullMove(opening.value)) roles.fen = opening;
  return Object.assign(roles, { tags });
}

function saysAnything(role: TagRole, value: string): boolean {
  // lidraughts and others write "From Position" for the variant that GameType gives.
  if (role === 'variant') return !/^[^\p{L}\d]*(?:from position)?$/iu.test(value);
  if (role === 'houserules') return isDefinition(value);
  return role === 'result' || role === 'p1' ? value.trim() !== '' : !isUnknown(value);
}
