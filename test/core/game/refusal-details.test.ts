import { readFileSync } from 'node:fs';
import {
  brazilianNationalDraws,
  defineVariant,
  english,
  getVariant,
  international,
  variants,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { exampleVariant, openVariant, played } from '../../support/helpers.js';

const KLEUR = { white: 'wit', black: 'zwart' };
const STUK = { man: 'schijf', king: 'dam' };
const VOORRANG = {
  'most-pieces': 'meerslag gaat voor',
  'most-kings': 'de meeste dammen gaan voor',
  'with-king': 'damslag gaat voor',
  'earliest-kings': 'de eerste dam gaat voor',
  'highest-value': 'de hoogste waarde gaat voor',
};

/** Dutch, from the data alone. */
const WORDING = {
  'unreadable-text': ({ text }) => `${text} is geen zet`,
  'unknown-square': ({ name }) => `${name} is geen veld`,
  'too-long': ({ field, limit }) => `${field} is langer dan ${limit}`,
  'wrong-type': ({ field }) => `${field} is van de verkeerde soort`,
  'bad-square': ({ field, found }) => `${field} is ${found}, en geen veld`,
  'short-path': () => 'de route is te kort',
  'repeated-capture': () => 'een stuk is tweemaal genoemd',
  'ends-disagree': () => 'begin en eind passen niet bij de route',
  'unreadable-object': () => 'de zet is onleesbaar',
  'wrong-captures': (_, [move]) => `de zet slaat ${move.captures}`,
  'wrong-promotes': () => 'de promotie klopt niet',
  won: ({ winner }) => `${KLEUR[winner]} heeft gewonnen`,
  drawn: () => 'het is remise',
  aborted: () => 'de partij is afgebroken',
  'other-player': ({ turn }) => `${KLEUR[turn]} is aan zet`,
  'bad-options': () => 'de speler is onbekend',
  'opponent-piece': ({ squares, turn }) => `${squares[0]} is niet van ${KLEUR[turn]}`,
  'empty-square': ({ squares }) => `${squares[0]} is leeg`,
  'empty-file': ({ file, turn }) => `${KLEUR[turn]} heeft niets op lijn ${file}`,
  'several-pieces': ({ file }, moves) => `${moves.length} stukken op lijn ${file} kunnen dat`,
  'several-moves': (_, moves) => `${moves.length} zetten passen`,
  'capture-available': (_, [move]) => `slaan is verplicht met ${move.from}`,
  'must-continue': ({ next }) => `sla door naar ${next}`,
  'stops-short': (_, [move]) => `sla door tot ${move.to}`,
  outranked: ({ rule }) => VOORRANG[rule],
  restricted: ({ rule }) => `de huisregel ${rule} verbiedt dat`,
  'king-must-rest': ({ limit }) => `hoogstens ${limit} damzetten`,
  'too-many-jumps': ({ limit }) => `meer dan ${limit} sprongen`,
  'same-square': ({ from }) => `verlaat ${from}`,
  'not-in-line': ({ from, to }) => `${from} en ${to} liggen niet op een lijn`,
  'no-diagonal': ({ from }) => `door ${from} loopt geen diagonaal`,
  hole: ({ from, to }) => `tussen ${from} en ${to} ligt een gat`,
  'only-captures': ({ piece }) => `een ${STUK[piece]} kan alleen slaan`,
  'cannot-turn': ({ from }) => `sla op ${from} niet af`,
  'wrong-direction': ({ piece, direction }) =>
    `een ${STUK[piece]} gaat niet ${direction.startsWith('back') ? 'achteruit' : 'die kant op'}`,
  'wrong-capture-direction': ({ piece, square }) =>
    `een ${STUK[piece]} slaat ${square} niet in die richting`,
  occupied: ({ square }) => `${square} is bezet`,
  'too-far': ({ piece, to }) => `${to} is te ver voor een ${STUK[piece]}`,
  'broken-line': ({ square }) => `de rij is op ${square} onderbroken`,
  'own-piece': ({ square }) => `${square} is een eigen stuk`,
  'two-in-a-row': ({ square }) => `${square} is een tweede stuk`,
  'already-captured': ({ square }) => `${square} is al geslagen`,
  'nothing-to-capture': ({ from, to }) => `niets te slaan tussen ${from} en ${to}`,
  'man-cannot-take-king': ({ square }) => `een schijf slaat de dam op ${square} niet`,
  reversal: ({ from }) => `keer niet om op ${from}`,
  'must-land-behind': ({ square }) => `stop direct achter ${square}`,
  'crowning-ends-move': ({ square }) => `de zet eindigt op ${square}`,
  'wrong-route': ({ from, to }) => `dat is niet de weg van ${from} naar ${to}`,
  'other-victims': () => 'die slag slaat andere stukken',
};

const unreadable = {
  get from() {
    throw new Error('no');
  },
};
const abort = (game) => game.abort();
const still = { id: 'stil', description: '9 stays', allows: ({ from }) => from !== 9 };
const HOUSE = {
  lakes: openVariant('lakes'),
  konane: exampleVariant('konane'),
  guarded: defineVariant({ ...english, restrictions: [still] }),
};

// variant, FEN, input, kind, Dutch, a part of the English, and any options or preparation
const CASES = [
  ['international', undefined, 'e4', 'unreadable-text', 'e4 is geen zet'],
  ['international', undefined, '32-51', 'unknown-square', '51 is geen veld'],
  ['international', undefined, '3'.repeat(3000), 'too-long', 'move is langer dan 2000'],
  ['international', undefined, { path: 1 }, 'wrong-type', 'path is van de verkeerde soort'],
  ['international', undefined, { from: 0, to: 1 }, 'bad-square', 'from is 0, en geen veld'],
  ['international', undefined, { path: [32] }, 'short-path', 'de route is te kort'],
  [
    'international',
    undefined,
    { from: 32, to: 28, captures: [1, 1] },
    'repeated-capture',
    'een stuk is tweemaal genoemd',
  ],
  [
    'international',
    undefined,
    { from: 33, path: [32, 28] },
    'ends-disagree',
    'begin en eind passen niet bij de route',
  ],
  ['international', undefined, unreadable, 'unreadable-object', 'de zet is onleesbaar'],
  [
    'international',
    'W:W28:B23',
    { from: 28, to: 19, captures: [] },
    'wrong-captures',
    'de zet slaat 23',
  ],
  [
    'international',
    undefined,
    { from: 32, to: 28, promotes: true },
    'wrong-promotes',
    'de promotie klopt niet',
  ],
  ['international', 'B:W50:B', '50-44', 'won', 'wit heeft gewonnen'],
  ['turkish', 'W:Wa2:Bh7', 'a2-a3', 'drawn', 'het is remise'],
  ['english', undefined, '11-15', 'aborted', 'de partij is afgebroken', 'aborted', abort],
  [
    'english',
    undefined,
    '11-15',
    'other-player',
    'zwart is aan zet',
    "Black's turn",
    { player: 'white' },
  ],
  [
    'english',
    undefined,
    '11-15',
    'bad-options',
    'de speler is onbekend',
    'options',
    { player: 'red' },
  ],
  ['english', undefined, '22-18', 'opponent-piece', '22 is niet van zwart'],
  ['english', undefined, '15-18', 'empty-square', '15 is leeg'],
  ['russian', 'W:Wc3:Bh8', 'ab4', 'empty-file', 'wit heeft niets op lijn a'],
  ['russian', 'W:WKc3,Kc5:Bh2', 'cd4', 'several-pieces', '2 stukken op lijn c kunnen dat'],
  ['international', 'W:WK4:B13,20,32,37', '4x15', 'several-moves', '2 zetten passen'],
  ['international', 'W:W32,33:B29', '32-28', 'capture-available', 'slaan is verplicht met 33'],
  ['international', 'W:W32:B17,27', '32x21', 'must-continue', 'sla door naar 12'],
  ['english', 'W:W29:B25,18,11', '29x15', 'stops-short', 'sla door tot 8'],
  ['international', 'W:W32,35:B17,27,30', '35x24', 'outranked', 'meerslag gaat voor'],
  ['italian', 'W:WK23:B19,K28', '23x14', 'outranked', 'de meeste dammen gaan voor'],
  ['frisian', 'W:WK43,35:B2:+0+3', '43-48', 'king-must-rest', 'hoogstens 3 damzetten'],
  ['guarded', undefined, '9-13', 'restricted', 'de huisregel stil verbiedt dat', '9 stays'],
  ['zamma', 'W:Wb1:Bi9', 'b1-c2', 'no-diagonal', 'door 74 loopt geen diagonaal', 'through b1'],
  ['lakes', 'W:WKc3:Bh8', 'c3-f6', 'hole', 'tussen 20 en 11 ligt een gat', 'a hole'],
  ['konane', 'W:Wa1:Ba2', 'a1-b1', 'only-captures', 'een schijf kan alleen slaan', 'only by'],
  ['konane', 'W:Wa1:Ba2,b3', 'a1xa3xc3', 'cannot-turn', 'sla op 41 niet af', 'one direction'],
  ['international', undefined, '32-32', 'same-square', 'verlaat 32'],
  ['international', undefined, '32-24', 'not-in-line', '32 en 24 liggen niet op een lijn'],
  [
    'international',
    'W:W32:B1',
    '32-37',
    'wrong-direction',
    'een schijf gaat niet achteruit',
    'men cannot move backwards',
  ],
  [
    'international',
    'B:W50:B19',
    '19-14',
    'wrong-direction',
    'een schijf gaat niet achteruit',
    'men cannot move backwards',
  ],
  [
    'turkish',
    undefined,
    'a3-b4',
    'wrong-direction',
    'een schijf gaat niet die kant op',
    'diagonally',
  ],
  [
    'english',
    'W:W15:B18',
    '15x22',
    'wrong-capture-direction',
    'een schijf slaat 18 niet in die richting',
    'men cannot capture backwards',
  ],
  ['international', undefined, '37-32', 'occupied', '32 is bezet'],
  ['international', undefined, '32-23', 'too-far', '23 is te ver voor een schijf'],
  ['english', 'W:WK29:B18', '29x15', 'too-far', '15 is te ver voor een dam'],
  ['international', undefined, '37x28', 'own-piece', '32 is een eigen stuk'],
  ['international', 'W:WK46:B37,32', '46x28', 'two-in-a-row', '32 is een tweede stuk'],
  ['international', 'W:WK46:B37', '46x32x41', 'already-captured', '37 is al geslagen'],
  [
    'international',
    'W:W32:B27',
    '32x21x17',
    'nothing-to-capture',
    'niets te slaan tussen 21 en 17',
  ],
  [
    'italian',
    'W:W23:BK19',
    '23x14',
    'man-cannot-take-king',
    'een schijf slaat de dam op 19 niet',
    'a man cannot take a king',
  ],
  ['turkish', 'W:WKd4:Bd5,d2', 'd4xd6xd1', 'reversal', 'keer niet om op 20'],
  ['dameo', 'W:Wd1,d2,Kd3:Bh8', 'd1-d4', 'broken-line', 'de rij is op 44 onderbroken', 'on d3'],
  ['killer', 'W:WK46:BK37', '46x28', 'must-land-behind', 'stop direct achter 37'],
  ['english', 'W:W11:B6,7', '11x2x9', 'crowning-ends-move', 'de zet eindigt op 2'],
  [
    'international',
    'W:W32:B17,27',
    { path: [32, 12] },
    'wrong-route',
    'dat is niet de weg van 32 naar 12',
  ],
  [
    'international',
    'W:W32,35:B17,27,30',
    { from: 35, to: 24, captures: [17] },
    'other-victims',
    'die slag slaat andere stukken',
  ],
];

test.each(CASES.map((row) => [row[3], row]))(
  '%s is worded in Dutch from its data',
  (_, [id, fen, input, kind, dutch, part = '', extra]) => {
    const game = played(HOUSE[id] ?? getVariant(id), fen);
    const options = typeof extra === 'function' ? extra(game) : extra;
    const { detail, candidates, message } = JSON.parse(
      JSON.stringify(game.validate(input, options).error),
    );
    expect([detail.kind, WORDING[detail.kind](detail, candidates)]).toEqual([kind, dutch]);
    expect(message).toContain(part);
  },
);

test('those are all the kinds, and the manual lists each', () => {
  const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
  const declared = new Set(
    read('src/core/position/refusal-detail.ts')
      .match(/'[a-z-]+'/g)
      .map((kind) => kind.slice(1, -1)),
  );
  expect(new Set(Object.keys(WORDING))).toEqual(declared);
  // The test of the budget covers the last.
  expect(new Set([...CASES.map((row) => row[3]), 'too-many-jumps'])).toEqual(declared);
  expect(
    [...declared].filter((kind) => !read('docs/reference/refusals.md').includes(`\`${kind}\``)),
  ).toEqual([]);
});

const EINDSPEL = {
  'no-progress': 'zonder slag of schijfzet',
  'two-against-king': 'met twee tegen een dam',
  'three-against-king': 'met drie tegen een dam',
  'kings-against-king': 'met drie of meer dammen tegen een',
  'two-kings-against-king': 'met twee dammen tegen een',
  'three-kings-against-king': 'met drie dammen tegen een',
  'three-kings-on-long-diagonal': 'met drie dammen en de lange lijn',
  'long-diagonal': 'tegen een dam op de lange lijn',
  '4-or-5-pieces': 'met vier of vijf stukken',
  '6-or-7-pieces': 'met zes of zeven stukken',
  'one-king-each': 'met een dam elk',
  'short-ending': 'met hoogstens twee stukken elk',
};

test('every stock rule has an id, and a draw count is worded from its data', () => {
  const draws = [...variants.flatMap((variant) => variant.draws), ...brazilianNationalDraws()];
  const idsOf = (rules) => new Set(rules.map(({ id }) => id));
  expect(idsOf(draws.filter((rule) => rule.pliesLeft))).toEqual(new Set(Object.keys(EINDSPEL)));
  expect(idsOf(draws.filter((rule) => !rule.pliesLeft))).toEqual(
    new Set(['repetition', 'one-piece-each', 'king-against-king']),
  );
  expect(idsOf(variants.flatMap(({ capture }) => capture.precedence))).toEqual(
    new Set(Object.keys(VOORRANG)),
  );
  expect(
    played(international, 'W:WK46,K47:BK4:H8').drawCounts.map(
      ({ id, plies, pliesLeft }) => `nog ${pliesLeft} van ${plies} ${EINDSPEL[id]}`,
    ),
  ).toEqual(['nog 50 van 50 zonder slag of schijfzet', 'nog 2 van 10 met twee tegen een dam']);
});
