import { checkFields, checkTags, mustBe } from '../../plumbing/checks.js';
import { type ResultTags, resultTagsOf } from '../game/result-tags.js';

// PDN's tags hold one result. Any other is the command `[%result 2-0,resignation]`, whose fields
// are those tags' values, with `%2C` and the like for what would end a field or the command.

const FIELDS = ['Result', 'EndReason', 'Termination'] as const;

export function checkResult(result: unknown): ResultTags {
  const tags = resultTagsOf(checkTags('result', checkFields('result', result, FIELDS)));
  if (tags) return tags;
  throw mustBe('result', 'tags with a score or an EndReason, or undefined', result);
}

export function formatResult(result: ResultTags): string {
  return FIELDS.map((name) => (result[name] ?? '').replace(/[%,[\]]|^ | $/g, encodeURIComponent))
    .join()
    .replace(/,+$/, '');
}

/** `undefined` if it records no ending. */
export function readResult(command: string = ''): ResultTags | undefined {
  const values = command
    .split(',')
    .map((value) => value.trim().replace(/%[2-7][\dA-F]/g, decodeURIComponent));
  if (values.length > FIELDS.length) return undefined;
  const tags = values.flatMap((value, index) => (value ? [[FIELDS[index]!, value] as const] : []));
  return resultTagsOf(Object.fromEntries(tags));
}
