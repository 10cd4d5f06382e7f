import { crc32 } from 'node:zlib';
import {
  antidraughts,
  bashni,
  breakthrough,
  createBoard,
  Cursor,
  dameo,
  defineVariant,
  english,
  frisian,
  international,
  italian,
  opponentCannotMove,
  parseFen,
  Position,
  russian,
  suicide,
  turkish,
  variantFromJSON,
} from 'draughtskit';
import { buildTables, loadTables } from 'draughtskit/endgames';
import { describe, expect, test } from 'vitest';
import { estimateOf } from '../../src/common/retrograde/memory.js';
import { describeFacts, englishTables, forEachPlacement } from '../support/endgames.js';
import { errorOf, expectError } from '../support/helpers.js';

describeFacts('english', 2, 3, () => englishTables().tables);
describeFacts('russian', 2, 3);
for (const id of ['international', 'killer', 'frisian', 'turkish']) describeFacts(id, 2, 2);

const shrunk = (base, width, height, change = {}) =>
  defineVariant({
    ...base,
    board: createBoard({ width, height, played: base.board.played }),
    layout: { rows: 1 },
    ...change,
  });
const described = (base, board, change) =>
  variantFromJSON({ extends: base, board, layout: { rows: 1 }, draws: [], ...change });
const hill = (square) => (position) => {
  const piece = position.pieceAt(square);
  return piece?.kind === 'king' ? { winner: piece.color, reason: 'hill' } : null;
};

/** Solves all that can follow from some positions, by the plainest means: ply by ply, over `Position`s. */
function solvePlainly(starts) {
  const nodes = new Map(starts.map((position) => [position.key, { position }]));
  for (const node of nodes.values()) {
    const { position } = node;
    const outcome = new Cursor(position).outcome();
    if (outcome) {
      node.probe = { result: outcome.winner === position.turn ? 'win' : 'loss', plies: 0 };
    }
    node.children = (outcome ? [] : position.legalMoves()).map((move) => {
      const after = position.after(move);
      if (!nodes.has(after.key)) nodes.set(after.key, { position: after });
      return nodes.get(after.key);
    });
  }
  for (let plies = 1, open = [...nodes.values()], count = -1; open.length !== count; plies++) {
    count = plies === 1 ? -1 : open.length;
    const known = (child, result) => child.probe?.result === result && child.probe.plies < plies;
    for (const node of open.filter(({ probe }) => !probe)) {
      if (node.children.some((child) => known(child, 'loss'))) {
        node.probe = { result: 'win', plies };
      } else if (node.children.every((child) => known(child, 'win'))) {
        node.probe = { result: 'loss', plies };
      }
    }
    open = open.filter(({ probe }) => !probe);
  }
  return [...nodes.values()];
}

test.each([
  ['a limit on king moves', shrunk(frisian, 6, 4), ['KM-K', 'MM-M']],
  ['a limit on both sides', shrunk(frisian, 4, 4), ['KM-KM', 'KKM-K']],
  ['giveaway', shrunk(antidraughts, 4, 6), ['KM-M', 'K-MM']],
  ['a race', shrunk(breakthrough, 6, 6), ['MM-M']],
  ['lines', shrunk(dameo, 4, 4), ['MM-M']],
  ['sideways men', shrunk(turkish, 4, 4), ['MM-M']],
  ['a board that cannot be turned', shrunk(italian, 5, 4), ['KM-M', 'M-KM']],
  [
    'a win rule of its own',
    shrunk(english, 6, 4, { wins: [hill(5), opponentCannotMove] }),
    ['KM-M'],
  ],
  [
    'optional captures',
    shrunk(english, 4, 6, {
      capture: { ...english.capture, compulsory: false, mayStopEarly: true },
    }),
    ['MM-M'],
  ],
  ['kings that have eight symmetries', shrunk(turkish, 4, 4), ['KK-K']],
  [
    'kings that cannot be reflected',
    described(
      'english',
      { width: 6, height: 6 },
      { movement: { king: ['forward-left', 'forward-right', 'back-left'] } },
    ),
    ['KK-K'],
  ],
  ['holes', described('russian', { width: 6, height: 6, holes: ['c3', 'f4', 'b6'] }), ['KM-M']],
  [
    'promotion squares, and men that are stuck beyond them',
    described(
      'english',
      { width: 6, height: 4 },
      { promotion: { squares: { white: ['c3', 'f4'], black: ['a1', 'c1', 'b4'] } } },
    ),
    ['MM-M', 'M-KM'],
  ],
  [
    'promotion squares that men reach backwards, the same for both',
    described(
      'russian',
      { width: 4, height: 6 },
      { promotion: { squares: { white: ['a1', 'b4'], black: ['d6', 'c3'] } } },
    ),
    ['MM-M'],
  ],
  [
    'alternate diagonals, and no crowning',
    described(
      'srand',
      { width: 4, height: 4 },
      { promotion: { squares: { white: [], black: [] } } },
    ),
    ['MM-M'],
  ],
  [
    'a restriction',
    shrunk(english, 6, 4, {
      restrictions: [{ id: 'keep-off', description: 'keep off 5', allows: ({ to }) => to !== 5 }],
    }),
    ['KM-M'],
  ],
])('tables agree with a plain solver, with %s', (_, variant, materials) => {
  const starts = [];
  for (const material of materials) {
    forEachPlacement(variant, material, (cursor) =>
      starts.push(cursor.toPosition(), cursor.toPosition().withTurn('black')),
    );
  }
  const tables = loadTables(
    variant,
    buildTables(variant, { pieces: materials[0].length - 1 }).toBytes(),
  );
  const nodes = solvePlainly(starts);
  const wrong = nodes.filter(
    ({ position, probe }) =>
      JSON.stringify(tables.probe(position)) !== JSON.stringify(probe ?? { result: 'draw' }),
  );
  expect(wrong.map(({ position }) => position.toJSON())).toEqual([]);
  expect(Math.max(...new Set(nodes.map(({ probe }) => probe?.plies ?? 0)))).toBeGreaterThan(4);
});

test.each([
  [
    'English',
    english,
    { side: { kings: 1, men: 1 }, against: { kings: 1 } },
    'K-KM KK-K M-K',
    'MM-K KK-M',
  ],
  [
    'a board that cannot be turned',
    shrunk(italian, 5, 4),
    { side: { men: 1 }, against: { kings: 2 } },
    'M-KK KK-K',
    'KM-K',
  ],
])(
  'tables for one material hold what it leads to, and no more, in %s',
  (_, variant, material, held, others) => {
    const all = variant === english ? englishTables().tables : buildTables(variant, { pieces: 3 });
    const tables = loadTables(variant, buildTables(variant, { material }).toBytes());
    for (const each of `${held} ${others}`.split(' ')) {
      let wrong = 0;
      forEachPlacement(variant, each, (cursor) => {
        for (let turn = 0; turn < 2; turn++, cursor.pass()) {
          const expected = held.split(' ').includes(each) ? all.probe(cursor) : undefined;
          const probe = tables.probe(cursor);
          if (probe?.result !== expected?.result || probe?.plies !== expected?.plies) wrong++;
        }
      });
      expect([each, wrong, tables.pieces]).toEqual([each, 0, 3]);
    }
  },
);

describe('English to three pieces', () => {
  const { tables, progress } = englishTables();
  const bytes = tables.toBytes();

  test('reports its progress, to the end', () => {
    expect(
      progress.every(({ done }, index) => index === 0 || done > progress[index - 1].done),
    ).toBe(true);
    expect(progress.length).toBeGreaterThan(1);
    expect(progress.at(-1).done).toBe(progress.at(-1).total);
  });

  test('best moves play out the longest win in just its plies', () => {
    let position = parseFen(english, 'W:W29,30:B7');
    let plies = 0;
    for (let moves; (moves = tables.bestMoves(position)).length > 0; plies++) {
      position = position.after(moves.at(-1));
    }
    expect([plies, position.count('black')]).toEqual([61, 0]);
  });

  test.each(['B:W21-32:B1-12', 'W:W1:BK20'])('%s is not covered', (fen) => {
    expect([
      tables.probe(parseFen(english, fen)),
      tables.bestMoves(parseFen(english, fen)),
    ]).toEqual([undefined, []]);
  });

  test('a position of another variant is refused', () => {
    expectError(
      () => tables.probe(Position.initial(russian)),
      'invalid-argument',
      'must be in English draughts, not Russian',
    );
    expectError(() => tables.bestMoves('W:W1:B2'), 'invalid-argument', 'a Position');
  });

  test('load from a view, and save the same again', () => {
    const padded = Uint8Array.from([0, ...bytes, 0]);
    expect(Buffer.compare(loadTables(english, padded.subarray(1, -1)).toBytes(), bytes)).toBe(0);
  });

  test('load in less memory than it takes to build them', () => {
    const maxBytes = 1e6;
    expectError(() => buildTables(english, { pieces: 3, maxBytes }), 'too-large', '1 MB');
    expect(loadTables(english, bytes, { maxBytes }).pieces).toBe(3);
    expectError(() => loadTables(english, bytes, { maxBytes: 1e5 }), 'too-large', '100 kB');
  });

  test('save to a buffer that holds nothing else', () => {
    expect(bytes.buffer.byteLength).toBe(bytes.length);
  });

  test('damaged bytes are refused', () => {
    const places = [0, 20, 60, 900, bytes.length - 5, bytes.length - 1];
    const damaged = [
      ...places.map((at) => bytes.with(at, bytes[at] ^ 4)),
      ...places.map((at) => bytes.slice(0, at)),
    ];
    for (const each of damaged) {
      expect(errorOf(() => loadTables(english, each)).code).toBe('invalid-bytes');
    }
  });

  test('a later format is named as such', () => {
    const body = Buffer.from(
      Buffer.from(bytes.slice(0, -4)).toString('latin1').replace('"version":1', '"version":3'),
      'latin1',
    );
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32BE(crc32(body));
    expectError(
      () => loadTables(english, Buffer.concat([body, checksum])),
      'unsupported-format',
      'upgrade',
    );
  });

  test('tables for other rules are refused', () => {
    const flying = defineVariant({
      ...english,
      movement: { ...english.movement, flyingKings: true },
    });
    expectError(() => loadTables(suicide, bytes), 'invalid-bytes', '"english", not suicide');
    expectError(
      () => loadTables(flying, bytes),
      'invalid-bytes',
      'another rule for movement.flyingKings',
    );
    for (const [change, field] of [
      [{ board: { holes: ['d4'] } }, 'board'],
      [{ promotion: { squares: { white: [1], black: [32] } } }, 'promotion'],
      [{ capture: { mayTurn: false } }, 'capture.mayTurn'],
    ]) {
      const changed = variantFromJSON({ extends: 'english', ...change });
      const own = buildTables(changed, { pieces: 2 }).toBytes();
      expectError(() => loadTables(changed, bytes), 'invalid-bytes', `another rule for ${field}`);
      expectError(() => loadTables(english, own), 'invalid-bytes', `another rule for ${field}`);
    }
    const [first, second] = [14, 19].map((square) =>
      defineVariant({ ...english, wins: [hill(square)] }),
    );
    expectError(
      () => loadTables(second, buildTables(first, { pieces: 2 }).toBytes()),
      'invalid-bytes',
      'other rules',
    );
  });
});

test.each([
  [turkish, 4],
  [international, 4],
  [english, 5],
])('the default memory allows the largest tables that the manual names (%#)', (variant, pieces) => {
  expect(estimateOf(variant, { pieces }).toBuild).toBeLessThan(1e9);
});

test.each([
  [international, { pieces: 6 }, 'too-large', /need about \d+ GB or more, and the limit is 1 GB/],
  [international, { pieces: 40 }, 'too-large', /PB/],
  [english, { pieces: 4, maxBytes: 1e6 }, 'too-large', /MB or more, and the limit is 1 MB/],
  [bashni, { pieces: 2 }, 'invalid-argument', 'columns'],
  [english, {}, 'invalid-argument', 'options.pieces must be a whole number'],
  [english, { pieces: 2, depth: 1 }, 'invalid-argument', '"depth"'],
  [english, { material: { side: { kings: 6 }, against: { men: 6 } } }, 'too-large', 'of 12 pieces'],
  [english, { material: { side: { kings: 1 } } }, 'invalid-argument', 'options.material.against'],
  [english, { material: { side: {}, against: { men: 1 } } }, 'invalid-argument', 'material.side'],
  [english, { material: { side: { kings: { min: 3 } } } }, 'invalid-argument', 'side.kings'],
  [english, { pieces: 2, material: {} }, 'invalid-argument', 'options.pieces must be left out'],
  ['english', { pieces: 2 }, 'invalid-argument', 'variant'],
])('a bad request is refused (%#)', (variant, options, code, message) => {
  expectError(() => buildTables(variant, options), code, message);
});
