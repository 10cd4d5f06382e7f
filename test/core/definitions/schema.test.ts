import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { variantFromJSON, variants, variantToJSON } from 'draughtskit';
import { expect, test } from 'vitest';
import { conformance, errorOf, exampleText } from '../../support/helpers.js';

const ROOT = new URL('../../../', import.meta.url);
const schema = JSON.parse(readFileSync(new URL('variant.schema.json', ROOT), 'utf8'));
const isValid = new Ajv({ strict: true }).compile(schema);

const range = { min: 1, max: 2 };
const counts = { pieces: range, kings: range, men: range };
const force = { ...counts, onLongDiagonal: true };

/** It has every field that a definition can have. */
const WHOLE = {
  $schema: 'variant.schema.json',
  extends: 'english',
  ...variantToJSON(variantFromJSON({ extends: 'frisian', board: { holes: ['e5'] } })),
  stacking: null,
  promotion: { duringCapture: 'ends-move', squares: { white: ['b10'], black: [46] } },
  draws: [
    { rule: 'repetition', times: 3 },
    { rule: 'no-progress', plies: 9, resetBy: 'capture-or-crowning' },
    { rule: 'stalemate' },
    {
      ...{ rule: 'endgame-limit', id: 'any', plies: 9, ending: 'any', resetBy: 'nothing' },
      material: { side: force, against: force, total: counts },
    },
  ],
  pdn: { gameType: 40, twoPointWin: true, separator: 'x' },
};
Object.assign(WHOLE.movement, { linear: false });
Object.assign(WHOLE.capture, { mayStopEarly: false, mayTurn: true });

function* placesIn(value, path = []) {
  yield [path, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* placesIn(inner, [...path, key]);
}

function replaced(value, [key, ...rest], other) {
  if (key === undefined) return other;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return JSON.parse(
    JSON.stringify(Object.assign(copy, { [key]: replaced(value[key], rest, other) })),
  );
}

function refusalOf(definition) {
  try {
    variantFromJSON(definition);
    return undefined;
  } catch {
    return errorOf(() => variantFromJSON(definition)).message;
  }
}

/** What the schema says of each value that may stand at a path. */
function* schemasAt(node, path) {
  if (node.$ref) yield* schemasAt(schema.definitions[node.$ref.split('/').at(-1)], path);
  for (const part of node.allOf ?? node.oneOf ?? node.anyOf ?? []) yield* schemasAt(part, path);
  if (path.length === 0) return yield node;
  const inner = node.items ?? node.properties?.[path[0]];
  if (inner) yield* schemasAt(inner, path.slice(1));
}

const PLACES = [...placesIn(WHOLE)];
/** The fields or the choices that an error lists. */
function namesIn(message = '') {
  const [, fields] = message.split('; it takes ');
  const choices = [...message.matchAll(/"([^"?]+)"/g)].map(([, name]) => name);
  return fields?.split(', ') ?? (message.includes('letters, digits') ? [] : choices);
}

test('it accepts every built-in variant, example file and published definition', () => {
  const examples = readdirSync(new URL('examples/variants', ROOT));
  const definitions = [
    WHOLE,
    ...variants.map(variantToJSON),
    ...examples.map((name) => JSON.parse(exampleText(name.replace('.json', '')))),
    ...conformance('open-variants').map(({ definition }) => definition),
  ];
  expect(definitions.filter((each) => !isValid(each) || refusalOf(each))).toEqual([]);
});

test('a validator that fills in defaults leaves the inherited rules alone', () => {
  const fillIn = new Ajv({ strict: true, useDefaults: true }).compile(schema);
  for (const { id } of variants) {
    const definition = { extends: id, board: {}, movement: {}, capture: {}, promotion: {} };
    const filled = structuredClone(definition);
    expect([fillIn(filled), filled]).toEqual([true, definition]);
  }
});

test('it has the fields and the choices that the loader lists in its errors', () => {
  const listed = new Map();
  const differences = PLACES.flatMap(([path, value]) => {
    const isRecord = value?.constructor === Object;
    const nodes = [...schemasAt(schema, path)];
    const schemas = nodes.flatMap((node) =>
      isRecord
        ? Object.keys(node.properties ?? {})
        : (node.enum ?? (typeof node.const === 'string' ? node.const : [])),
    );
    const message = refusalOf(replaced(WHOLE, path, isRecord ? { ...value, '?': 1 } : '?'));
    const loaders = namesIn(message);
    // The fields of a draw rule depend on the rule, so the items of a list are taken together.
    const place = path.filter((key) => !/^\d+$/.test(key)).join('.');
    listed.set(place, { schemas, loaders: [...(listed.get(place)?.loaders ?? []), ...loaders] });
    return loaders.filter((name) => !schemas.includes(name)).map((name) => `${path}: ${name}`);
  });
  for (const [place, { schemas, loaders }] of listed) {
    // What these may hold depends on the rest of the definition.
    if (/^(layout|movement\.(man|king))$/.test(place)) continue;
    const unknown = schemas.filter((name) => name !== null && !loaders.includes(name));
    differences.push(...unknown.map((name) => `${place}: ${name}, in the schema only`));
  }
  expect(differences).toEqual([]);
});

test('the two agree on any one wrong value, unless it is wrong only beside another', () => {
  const OTHERS = [undefined, null, true, -1, 0, 1, 2, 1.5, 9, 10, 17, 257, 1000, '', '?', [], {}];
  const NEEDS_THE_REST =
    /cannot go with|ends the game|needs|\.max must|must be (a|the name of a playing) square|^layout\.rows|^movement\.(man|king)\[/;
  let refused = 0;
  const differences = PLACES.flatMap(([path]) => {
    const choices = [...schemasAt(schema, path)].flatMap((node) => node.enum ?? []);
    return [...OTHERS, ...choices].flatMap((other) => {
      const definition = replaced(WHOLE, path, other);
      const refusal = refusalOf(definition);
      if (refusal) refused++;
      const agrees = isValid(definition) ? !refusal || NEEDS_THE_REST.test(refusal) : refusal;
      return agrees ? [] : `${path} = ${JSON.stringify(other)}: ${refusal}`;
    });
  });
  expect(differences).toEqual([]);
  expect(refused).toBeGreaterThan(1000);
});
