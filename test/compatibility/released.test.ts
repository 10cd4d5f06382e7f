import * as library from 'draughtskit';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { apiReport, MODULES, released } from '../support/released.js';

const { english, Position } = library;

const INSTANCES = {
  Cursor: new library.Cursor(Position.initial(english)),
  DraughtsError: new library.DraughtsError('malformed', ''),
  Game: new library.Game(english),
  IllegalMoveError: new library.IllegalMoveError({
    code: 'malformed',
    message: '',
    candidates: [],
  }),
  Position: Position.initial(english),
};

test.each(released('exports'))('$name is still exported', ({ name, type, members = [] }) => {
  expect(typeof library[name]).toBe(type);
  const has = (member) =>
    member.startsWith('static ') ? member.slice(7) in library[name] : member in INSTANCES[name];
  expect(members.filter((member) => !has(member))).toEqual([]);
});

// No manual showed these, and the changelog says what takes their place.
const WITHDRAWN = ['HubClock', 'HubSearchOptions', 'RemoteSearchOptions'];
// Words that the viewer had stopped showing.
const WITHDRAWN_MEMBERS = ['confirmRemove', 'losesResult'];
const supported = [...released('af300df/exports'), ...released('cf6efd2/exports')].filter(
  ({ name }) => !WITHDRAWN.includes(name),
);

test.each(supported)('$path still exports $name', ({ path, name, type, members = [] }) => {
  const module = path.split('/').at(-1);
  if (type !== 'type') expect(typeof MODULES[module][name]).toBe(type);
  // Types leave no trace at run time, so they are looked up in the report, which CI keeps true.
  const declared = membersOf(apiReport(module), name);
  expect(declared).toBeDefined();
  expect(members.filter((member) => ![...declared, ...WITHDRAWN_MEMBERS].includes(member))).toEqual(
    [],
  );
});

/** With those that it inherits from other declarations of the report. */
function membersOf(report, name) {
  const declaration = new RegExp(`^export [a-z ]+ ${name}\\b(.*)(?:\\n((?: .*\\n)+))?`, 'm');
  const [found, head, body = ''] = declaration.exec(report) ?? [];
  if (!found) return undefined;
  const own = [...body.matchAll(/^ {4}(static )?(?:readonly |get |set )?(\w+)\??[(<:]/gm)];
  const bases = /^(?:<.*?>)?(?: extends| =) (.*)/.exec(head)?.[1] ?? '';
  const inherited = [...bases.matchAll(/(Omit|Pick)<(\w+), ([^>]+)>|\w+/g)].flatMap(
    ([whole, utility, base = whole, listed]) =>
      (membersOf(report + Object.keys(MODULES).map(apiReport).join(''), base) ?? []).filter(
        (member) => !utility || listed.includes(`'${member}'`) === (utility === 'Pick'),
      ),
  );
  return [...own.map(([, prefix = '', member]) => prefix + member), ...inherited];
}

// The order of moves may change between releases.
const inAnyOrder = (text) => text.split('\n').sort();

test.each([...released('commands'), ...released('af300df/commands')])(
  'draughtskit $args',
  async ({ args, input, code, out }) => {
    const result = await cli(args, input);
    expect([result.code, out && inAnyOrder(result.out)]).toEqual([code, out && inAnyOrder(out)]);
  },
);
