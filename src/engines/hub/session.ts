import { DraughtsError } from '../../core/index.js';
import { mustBe } from '../../plumbing/checks.js';
import { show } from '../../plumbing/text.js';
import type { HubProcess } from './process.js';
import { type HubLine, wordsOf } from './protocol.js';

/** A setting that an engine offers. */
export interface HubParameter {
  /** `bool`, `int`, `real`, `string` or `enum`. */
  readonly type: string;
  /** Its value now, as the protocol writes it. */
  readonly value: string;
  /** For a number: the least allowed. */
  readonly min?: number;
  /** For a number: the most allowed. */
  readonly max?: number;
  /** For an `enum`: the values allowed. */
  readonly values?: readonly string[];
}

/** What an engine says of itself. */
export interface Greeting {
  readonly id: Record<string, string>;
  readonly parameters: Map<string, HubParameter>;
}

const MAX_PARAMETERS = 1000;

export async function greet(engine: HubProcess, timeout: number): Promise<Greeting> {
  const parameters = new Map<string, HubParameter>();
  let id = {};
  engine.send('hub');
  await engine.expect('wait', timeout, ({ command, fields }) => {
    if (command === 'id') id = Object.fromEntries(fields);
    if (command !== 'param' || !fields.has('name') || parameters.size === MAX_PARAMETERS) return;
    parameters.set(fields.get('name')!, {
      type: fields.get('type') ?? 'string',
      value: fields.get('value') ?? '',
      ...(fields.has('min') && { min: Number(fields.get('min')) }),
      ...(fields.has('max') && { max: Number(fields.get('max')) }),
      ...(fields.has('values') && { values: wordsOf(fields.get('values')) }),
    });
  });
  return { id, parameters };
}

/** Engines pass over a name that they do not know, and die of a bad value. */
export function checkSetting({ parameters }: Greeting, name: string, value: unknown): string {
  const parameter = parameters.get(name);
  if (!parameter) {
    throw mustBe('A parameter', `one of the engine's (${[...parameters.keys()].join(', ')})`, name);
  }
  const { type, min = -Infinity, max = Infinity, values } = parameter;
  const text = ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '\0';
  const isNumber = (type === 'int' ? /^-?\d+$/ : /^-?\d+(?:\.\d+)?$/).test(text);
  const choices = type === 'bool' ? ['true', 'false'] : values;
  const [wanted, isMet] = ['int', 'real'].includes(type)
    ? [
        `${type === 'int' ? 'a whole' : 'a'} number from ${min} to ${max}`,
        isNumber && Number(text) >= min && Number(text) <= max,
      ]
    : [
        choices?.join(' or ') ?? 'text with no quotes or control characters',
        choices?.includes(text) ?? !/["\p{Cc}]/u.test(text),
      ];
  if (isMet) return text;
  throw mustBe(`The parameter ${name}`, wanted, value);
}

export function refuseErrors({ command, fields }: HubLine): void {
  if (command !== 'error') return;
  throw new DraughtsError(
    'engine-refused',
    `The engine reported an error: ${show(fields.get('message') ?? '')}`,
  );
}
