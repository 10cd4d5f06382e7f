import { readdirSync, readFileSync } from 'node:fs';
import {
  english,
  Game,
  GameTree,
  getVariant,
  international,
  parsePdn,
  treeFromPdn,
  variantFromJSON,
  variants,
  variantToJSON,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { faultIn, gamesIn } from '../../examples/playground/files/reading.js';
import { hasNotesAfter, moveToTakeBack } from '../../examples/playground/play/line.js';
import * as time from '../../examples/playground/play/timing.js';
import {
  definitionOf,
  isSame,
  valueAt,
  withValue,
} from '../../examples/playground/rules/definition.js';
import { explain, wayOut } from '../../examples/playground/rules/faults.js';
import { FIELDS, summaryOf } from '../../examples/playground/rules/fields.js';
import { houseIn, linkTo } from '../../examples/playground/rules/link.js';
import {
  canStart,
  checkHouse,
  rulesOf,
  variantOf,
  withHouse,
} from '../../examples/playground/rules/rules.js';
import {
  clockText,
  outcomeText,
  scoreText,
  verdictText,
} from '../../examples/playground/wording.js';
import { workFromText, workToText } from '../../examples/playground/work/storage.js';
import { FIRST_VISIT } from '../../examples/playground/work/work.js';

const RELEASED = JSON.parse(readFileSync('test/fixtures/released/cf6efd2/playground.json', 'utf8'));
const treeOf = (moves) => treeFromPdn(`[GameType "20"] ${moves}`);

describe('storage', () => {
  test("keeps a file's bytes as they are", () => {
    const work = { ...FIRST_VISIT, pdn: Uint8Array.from({ length: 256 }, (_, byte) => byte) };
    expect(workFromText(workToText(work))).toEqual(work);
  });

  test('reads what the first version stored', () => {
    const old = {
      pdn: '[GameType "21"]\n\n1. 11-15 *\n',
      game: 1,
      path: 'ab',
      variant: 'english',
      isUnsaved: true,
      mode: 'setup',
      human: 'black',
      level: 5,
      bottom: 'black',
      showsLines: false,
      pasted: 'half typed',
      draft: { variant: 'russian', fen: 'W:Wa1:Bh8' },
    };
    expect(workFromText(JSON.stringify(old))).toMatchObject({
      ...old,
      edits: {},
    });
  });

  test.each(['', 'null', '[]', '{"pdn":3}', '{"pdn":"","edits":null}'])('refuses %j', (text) => {
    expect(() => workFromText(text)).toThrow();
  });
});

describe('taking back', () => {
  test.each([
    ['1. 32-28 19-23 *', 'white', 1],
    ['1. 32-28 19-23 *', 'both', 2],
    ['1. 32-28 19-23 2. 28x19 *', 'black', 2],
    ['1. 32-28 *', 'black', undefined],
  ])('in %s, %s takes back ply %s', (moves, human, ply) => {
    expect(moveToTakeBack(treeOf(moves).mainLine().at(-1), human)?.ply).toBe(ply);
  });

  test.each([
    ['{Stays} 1. 32-28 {[%clk 0:01:00]} 19-23 *', false],
    ['1. 32-28 19-23 {Goes} *', true],
    ['1. 32-28 (1. 33-28) *', true],
  ])('%s has notes to lose: %s', (moves, hasNotes) => {
    expect(hasNotesAfter(treeOf(moves).root)).toBe(hasNotes);
  });
});

describe('a timed game', () => {
  /** White has used 10 s of a minute, and Black's clock has run since the 12th second. */
  function underWay() {
    let node = new GameTree(international).root;
    let timing = { game: 1, timeControl: '60+2', events: [] };
    for (const [move, now] of Object.entries({ '32-28': 1000, '18-23': 2000, '38-32': 12_000 })) {
      node = node.play(move);
      timing = time.withMove(timing, node, now);
    }
    return { timing, node };
  }
  /** A second after the game is resumed at this node. */
  function timesAt(timing, node) {
    const resumed = time.withEvents(time.fitted(timing, node), { type: 'resume', at: 900_000 });
    return time.liveGameOf(resumed, node).times(901_000);
  }
  const pausedAt = (timing, at) => time.withEvents(timing, { type: 'pause', at });

  test('loses no time while it is paused', () => {
    const { timing, node } = underWay();
    expect(timesAt(pausedAt(timing, 15_000), node)).toEqual({
      white: 52_000,
      black: 56_000,
      running: 'black',
    });
  });

  test('goes back to the start of a turn, even after the flag has fallen', () => {
    const { timing, node } = underWay();
    const lost = pausedAt(timing, 100_000);
    expect(time.liveGameOf(lost, node).game.outcome).toEqual({
      winner: 'white',
      reason: 'timeout',
    });
    expect(timesAt(lost, node.parent)).toEqual({ white: 59_000, black: 60_000, running: 'white' });
  });

  test('charges nothing for moves that were made in Analyse', () => {
    const { timing, node } = underWay();
    const paused = pausedAt(timing, 15_000);
    expect([
      timesAt(paused, node.play('12-18')),
      timesAt(paused, node.parent.play('37-32')),
    ]).toEqual([
      { white: 51_000, black: 59_000, running: 'white' },
      { white: 62_000, black: 59_000, running: 'black' },
    ]);
  });

  test('that an earlier version stored keeps its times', () => {
    const live = { timeControl: '60+2', turns: [0, 0, 10_000], turnStarted: 12_000 };
    const earlier = { ...FIRST_VISIT, timing: { live, idle: 50_000, stoppedAt: 65_000 } };
    const { timing } = workFromText(JSON.stringify(earlier));
    expect(timesAt(timing, underWay().node)).toEqual({
      white: 52_000,
      black: 56_000,
      running: 'black',
    });
  });

  test('shows 0 only when the time is gone', () => {
    expect([0, 1, 9900, 9901, 59_001, 1_800_000].map(clockText)).toEqual([
      '0:00.0',
      '0:00.1',
      '0:09.9',
      '0:10',
      '1:00',
      '30:00',
    ]);
  });
});

describe('opening', () => {
  const utf16 = (text) => new Uint8Array(Buffer.from(text, 'utf16le'));

  test.each([
    ['X:W32:B17', 'the side to move must be W or B, not "X"'],
    ['W32:B17', 'the side to move must be W or B, not "W32"'],
    [':W32:B17\n:W33:B17', 'Invalid FEN at character 1'],
    ['[Event "?"]\n[FEN "X:W32:B17"]', 'Line 2: Invalid FEN'],
    [utf16('W:W77:B1'), '"77" is not a square'],
    [
      '[HouseRules "{\\"extends\\":\\"chess\\"}"] 1. 11-15 *',
      'The HouseRules tag cannot be used: extends must be',
    ],
    [' \n', 'There is nothing to open.'],
    ['Note: Black was late', 'No game was found in this text.'],
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'No game was found in this text.'],
    [new Uint8Array(readFileSync('docs/guides/board.png')), 'This is not text'],
    [Uint8Array.of(71, 73, 70, 56, 57, 97, 1, 0, 1, 0, 128, 0, 0, 44, 2, 59), 'This is not text'],
  ])('fault %#', (source, fault) => {
    expect(faultIn(source, international)).toContain(fault);
  });

  test.each([
    '1. c3-d4 b6-c5 2. d4:b6 *',
    utf16('\uFEFF{Хороший ход, и очень длинное замечание к нему} 1. 32-28 *'),
    `1. 32-28 *\x1a${'\0'.repeat(100)}`,
  ])('text %# is let through', (source) => {
    expect(faultIn(source, international)).toBeUndefined();
  });

  test.each([
    ['W:W21-32:B1-12', 'international', 'international'],
    [utf16('[FEN "W:W31-50:B1-20"]'), 'canadian', 'canadian'],
    ['W:W21,33:B1', 'english', 'international'],
    ['[FEN "W:W21-32:B1-12"] [GameType "21"]', 'international', 'english'],
  ])('position %# is read by the chosen rules if it fits and names none', (source, chosen, id) => {
    const preferredVariant = getVariant(chosen);
    const games = parsePdn(gamesIn(source, preferredVariant), { preferredVariant });
    expect(games.map(({ variant }) => variant.id)).toEqual([id]);
  });
});

describe('house rules', () => {
  const KITCHEN = { name: 'Tom\'s "rules" & <more> #1', extends: 'english' };

  test.each(readdirSync('examples/variants'))('%s goes through a link and a saved game', (file) => {
    const { rules } = checkHouse(readFileSync(`examples/variants/${file}`, 'utf8'));
    expect(houseIn(linkTo(rules, 'https://example.org/play/#old'))).toEqual({ rules });
    const saved = treeFromPdn(new GameTree(variantOf(rules)).toPdn());
    expect(rulesOf(saved.variant, { ...FIRST_VISIT, houses: [rules] })).toBe(rules);
  });

  test('a set is listed once however it is written, and beside any other of its name', () => {
    const [one, other] = [KITCHEN, { ...KITCHEN, firstPlayer: 'white' }].map((each) =>
      JSON.stringify(each),
    );
    const fromFile = rulesOf(variantOf(one), FIRST_VISIT);
    expect(JSON.parse(fromFile)).toMatchObject({ name: KITCHEN.name, firstPlayer: 'black' });
    expect([one, 'english', fromFile, other].reduce(withHouse, [])).toEqual([one, other]);
  });

  test("a file's rules that are over at their own start are listed, but start no game", () => {
    const rules = JSON.stringify({ ...KITCHEN, board: { width: 6, height: 6 } });
    const whole = rulesOf(variantOf(rules), FIRST_VISIT);
    expect([rules, whole].reduce(withHouse, [])).toEqual([rules]);
    expect([whole, JSON.stringify(KITCHEN), 'english'].map(canStart)).toEqual([false, true, true]);
  });

  test("a file's rules get back their base game, and are summed up by what differs from it", () => {
    const own = { ...KITCHEN, board: { width: 10, holes: ['d4'] }, capture: { compulsory: false } };
    const found = definitionOf(rulesOf(variantFromJSON(own), FIRST_VISIT));
    expect([found.name, summaryOf(found)]).toEqual([
      KITCHEN.name,
      'Based on: English draughts. Board width: 10. Holes: d4. Capture is compulsory: No.',
    ]);
  });

  test.each([
    ...readdirSync('examples/variants').map((file) =>
      readFileSync(`examples/variants/${file}`, 'utf8'),
    ),
    { extends: 'bashni', stacking: null },
    { extends: 'frisian', movement: { kingMoveLimit: null } },
    { extends: 'dameo', movement: { linear: false } },
  ])('rules %# are the same with a base game as without', (definition) => {
    const whole = variantToJSON(variantFromJSON(definition));
    expect(variantToJSON(variantFromJSON(definitionOf(JSON.stringify(whole))))).toEqual(whole);
  });

  test.each(RELEASED.links)("the last release's link to $name opens", ({ hash, name, start }) => {
    const variant = variantOf(houseIn(`https://example.org/${hash}`).rules);
    expect([variant.name, new Game(variant).position.toJSON()]).toEqual([name, start]);
  });

  test('any name survives a link', () => {
    const { rules } = houseIn(linkTo(JSON.stringify(KITCHEN), 'https://example.org/'));
    expect(variantOf(rules).name).toBe(KITCHEN.name);
  });

  test.each([
    ['{"extends":"engl', 'is not JSON'],
    ['%E0%A4%A', 'is not JSON'],
    ['null', 'null'],
    ['{"extends":"english","__proto__":{}}', '__proto__'],
    ['{"extends":"english","board":{"width":1000}}', 'board.width must be'],
    ['{"extends":"english","movement":{"man":[]}}', 'before its first move'],
    [' '.repeat(100_001) + '{"extends":"english"}', /100,?000/],
  ])('bad link %# gives the reason', (json, reason) => {
    expect(houseIn(`https://example.org/#rules=${json}`).fault).toMatch(reason);
  });

  test.each([
    ['english', 'movement.king', ['forward'], 'Kings move'],
    ['english', 'board.width', 3, 'Board width'],
    ['english', 'board.height', 4, 'Rows of men'],
    ['international', 'stacking', 'columns', 'Draws'],
    ['english', 'capture.removal', 'whenever', undefined],
  ])('in %s, a bad %s marks the right box or none', (id, path, value, label) => {
    const { fault } = checkHouse(JSON.stringify(withValue({ extends: id }, path, value)));
    expect([typeof fault, explain(fault).fields[0]?.label]).toEqual(['string', label]);
  });

  /** Presses the form's button until there is none. */
  function mended(definition, field) {
    const steps = [];
    for (let fault; (fault = checkHouse(JSON.stringify(definition)).fault);) {
      const way = wayOut(definition, fault, field);
      steps.push({ ...explain(fault), label: way?.label });
      if (!way || steps.length > 4) return { steps };
      ({ definition } = way);
    }
    return { steps, definition };
  }

  test.each([
    ['thai', { movement: { flyingKings: false } }, ['Set “Flying kings land” to “Anywhere”']],
    ['english', { board: { width: 6, height: 6 } }, ['Set “Rows of men” to “2”']],
    [
      'turkish',
      { board: { played: 'a1-color' } },
      ['Set “Men move” to “Diagonally forwards”', 'Set “Kings move” to “Diagonally”'],
    ],
    ['english', { movement: { man: [] } }, [undefined]],
  ])('%s with %j has the way out %j', (id, changes, labels) => {
    expect(mended({ extends: id, ...changes }).steps.map(({ label }) => label)).toEqual(labels);
  });

  test.each(variants.map(({ id }) => id))(
    'on %s, each control gives rules, or plain words and a way out',
    (id) => {
      const typed = {
        'board.width': [4, 6, 9, 16],
        'board.height': [4, 5, 6, 16],
        'layout.rows': [1, 4, 9],
      };
      for (const field of FIELDS) {
        const { path, input } = field;
        for (const value of typeof input === 'string'
          ? (typed[path] ?? [])
          : Object.values(input)) {
          const { steps, definition } = mended(withValue({ extends: id }, path, value), field);
          const place = `${path} = ${value}`;
          expect(steps.map(({ words }) => words).join(' '), place).not.toMatch(/\w\.\w|\[/);
          expect(definition, place).toBeDefined();
          // The way out keeps what the user asked for.
          if (path !== 'layout.rows') {
            expect(isSame(valueAt(definition, path), value), place).toBe(true);
          }
        }
      }
    },
  );

  test('the form writes only what differs from the base game', () => {
    const flying = withValue(KITCHEN, 'movement.flyingKings', true);
    expect(flying).toEqual({ ...KITCHEN, movement: { flyingKings: true } });
    expect(valueAt(flying, 'movement.man')).toEqual(english.movement.man);
    expect(withValue(flying, 'movement.flyingKings', false)).toEqual(KITCHEN);
  });

  test.each([
    ['turkish', { rows: 1, emptyBackRows: 1 }],
    ['frysk', { rows: 1 }],
  ])('the rows of %s can be changed', (id, layout) => {
    expect(variantFromJSON(withValue({ extends: id }, 'layout.rows', 1)).layout).toEqual(layout);
  });
});

describe('wording', () => {
  test.each([
    [
      'antidraughts',
      'B:W1:B',
      'Black wins: Black has no pieces left, which wins in a giveaway game',
    ],
    [
      'antidraughts',
      'B:W41,47:B36',
      'Black wins: Black cannot move, which wins in a giveaway game',
    ],
    ['international', 'B:W31:B', 'White wins: Black has no pieces left'],
  ])('%s, %s', (id, fen, text) => {
    const game = new Game(getVariant(id), { fen });
    expect(outcomeText(game.outcome, game.position)).toBe(text);
  });

  test('a game that cannot be played on says why', () => {
    const { position } = new Game(getVariant('srand'));
    expect(outcomeText({ winner: null, reason: 'too-complex' }, position)).toBe(
      'Draw: the position has too many captures to work out',
    );
  });

  test('a score is for White, and a win names its side', () => {
    const lines = [{ score: 50 }, { score: 99_997, winIn: 3 }, { score: -99_996, winIn: -4 }];
    expect(lines.map((line) => scoreText(line, 'black'))).toEqual([
      '−0.50',
      'Black wins',
      'White wins',
    ]);
  });

  test("a verdict goes by the variant's chances, and a win in the tables is no number", () => {
    const verdictIn = (id, score) => verdictText({ score }, new Game(getVariant(id)).position);
    expect([
      verdictIn('international', 20),
      verdictIn('international', -130),
      verdictIn('russian', -130),
      verdictIn('english', 54_980),
    ]).toEqual(['About even', 'Black is well ahead', 'Black is far ahead', 'Black should win']);
  });
});
