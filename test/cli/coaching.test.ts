import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GameTree, parsePdn, variants } from 'draughtskit';
import { afterAll, describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { exampleVariant } from '../support/helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'draughtskit-'));
afterAll(() => rmSync(folder, { recursive: true }));

const gamesOf = (type, ...games) => games.map((game) => `[GameType "${type}"] ${game}\n`).join('');
const PROBLEM = '[FEN "W:Wf4,g3,h2:Bb4,d4,h6"]';

describe('merge', () => {
  test('cuts games and their variations, and names no player or result', async () => {
    const games = gamesOf(
      21,
      '[Black "A"] [Result "1-0"] 1. 11-15 {Best} 23-19 (22-18 2. 15x22) 2. 8-11 1-0',
      '1. 11-15 {Best} 24-20 2. 8-11 *',
    );
    expect(await cli('merge - --plies 2', games)).toEqual({
      code: 0,
      out: '[GameType "21"]\n\n1. 11-15 {Best} 1... 23-19 (1... 22-18) (1... 24-20) *\n\n',
      err: '<stdout>: English draughts, 2 games, 4 moves\n',
    });
  });

  test('takes whole games by default, and claims no win on the board', async () => {
    const { out } = await cli('merge -', gamesOf(21, '[FEN "W:W22:B18"] 1... 22x15 0-1'));
    expect(parsePdn(out)).toMatchObject([{ winner: undefined, moves: [{}], problems: [] }]);
  });

  test('names each refused game, and merges the rest', async () => {
    const games =
      gamesOf(21, '[FEN "B:W32:B1"] 1. 1-9 *', '1. 11-15 *', '[FEN "B:W32:B1"] 1. 1-5 *') +
      gamesOf(20, '1. 32-28 *') +
      gamesOf(21, '1. 9-13 *');
    const { code, out, err } = await cli('merge -', games);
    expect([code, out]).toEqual([1, '[GameType "21"]\n\n1. 11-15 (1. 9-13) *\n\n']);
    expect(err.match(/<stdin>:\d+(?=: not merged)/g)).toEqual([1, 3, 4].map((n) => `<stdin>:${n}`));
    expect(err).toContain('2 games, 2 moves; 3 games not merged');
  });

  test.each([
    [2, '1. 9-13 (1. 11-15 23-19) *'],
    [3, '1. 9-13 *'],
  ])('with --plies %i, a game whose third ply is illegal gives %s', async (plies, moves) => {
    const games = gamesOf(21, '1. 9-13 *', '1. 11-15 23-19 2. 1-30 22-17 *');
    const { code, out, err } = await cli(`merge - --plies ${plies}`, games);
    expect([code, out.split('\n')[2], err.includes('not merged')]).toEqual([1, moves, plies === 3]);
  });

  test('tells of a score that it had no room for', async () => {
    const games = gamesOf(21, '1. 11-15 {[%eval 0.10]} *', '1. 11-15 {[%eval 0.20]} *');
    expect((await cli('merge -', games)).err).toContain('Left out 1 command');
  });

  test('writes no game that is too long to read', async () => {
    const games = ['a', 'b'].map((letter) => `1. 11-15 {${letter.repeat(600_000)}} *`);
    expect(await cli('merge -', gamesOf(21, ...games))).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining('fewer --plies'),
    });
  });
});

describe('sheet', () => {
  const textOf = (html) =>
    html
      .replace(/<[^>]+>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim();
  const partsOf = (html, tag) =>
    [...html.matchAll(new RegExp(`<${tag}>([^]*?)</${tag}>`, 'g'))].map(([, part]) => textOf(part));

  test('captions tell the source and the turn, and the rest waits for the last page', async () => {
    const games = gamesOf(
      25,
      `[Event "Club"] [Site "?"] [White "White"] [Source "f4-g5 wins"] [Themes "king-shot"] [Result "1-0"] ${PROBLEM}
       {Give one} 7. f4-g5! {[%eval 2.00]} (7. f4-e5 $2 {no}) h6xf4 8. g3xa5 1-0`,
      '[Event "Ending"] [Result "1/2-1/2"] [FEN "B:WKa1:BKb8"] 1/2-1/2',
    );
    const { code, out, err } = await cli('sheet -', games);
    expect([code, err]).toEqual([0, '<stdout>: 2 diagrams, 1 solution\n']);
    expect(partsOf(out, 'figcaption')).toEqual([
      'No. 1. White to move Club',
      'No. 2. Black to move Ending',
    ]);
    expect(partsOf(out, 'li')).toEqual([
      'f4-g5 wins Give one 7. f4-g5! ( 7. f4-e5? no ) 7... h6xf4 8. g3xa5 — White wins. Themes: shot for a king.',
      'Drawn. No moves are given.',
    ]);
  });

  test("users' text stays text, and the page asks for nothing", async () => {
    const text = '<script>a</script><img src=x>&amp;';
    const games = gamesOf(
      25,
      `[Event "${text}"] [Themes "${text}"] ${PROBLEM} 1. f4-g5 {${text}} *`,
    );
    const { out } = await cli(['sheet', '-', '--title', text], games);
    expect(out).not.toMatch(/<script|<img|<link|&amp;|url\(|href/);
    expect(out.split('&#60;script&#62;a')).toHaveLength(6);
  });

  test('a list of FENs needs its rules, and has no page of solutions', async () => {
    const fens = 'W:W22:B1\nB:W99\nB:W21-32:B1-12\n';
    const { code, out, err } = await cli('sheet - --variant english --flip', fens);
    expect([code, partsOf(out, 'figcaption')]).toEqual([
      1,
      ['No. 1. White to move', 'No. 2. Black to move'],
    ]);
    expect(err).toContain('<stdin>:2:');
    expect(out).toContain('Black plays up the board');
    expect(out).not.toContain('Solutions');
    expect(await cli('sheet -', fens)).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining('--variant'),
    });
  });

  test('games from the usual start are left out, and counted', async () => {
    const usual = ['1. c3-d4 *', '[FEN "W:W21-32:B1-12"] 1. c3-d4 *'];
    const { code, out, err } = await cli('sheet -', gamesOf(25, `${PROBLEM} *`, ...usual));
    expect([code, out.match(/<svg/g).length]).toEqual([0, 1]);
    expect(err).toContain('Left out 2 games with no set-up position, the first at <stdin>:2');
    expect(await cli('sheet -', gamesOf(25, ...usual))).toMatchObject({ code: 1, out: '' });
  });

  test('a damaged solution says so', async () => {
    const { code, out } = await cli('sheet -', gamesOf(25, `${PROBLEM} 1. f4-g5 a1-b2 *`));
    expect([code, partsOf(out, 'li')]).toEqual([
      1,
      [expect.stringMatching(/^1\. f4-g5 The rest could not be read: .*a1-b2/)],
    ]);
  });

  test('draws every variant, and names each where they differ', async () => {
    const all = [...variants, exampleVariant('alquerque')];
    const games = all.map((variant) => {
      const { position } = new GameTree(variant).root;
      return new GameTree(variant, { position: position.after(position.legalMoves()[0]) }).toPdn();
    });
    const captions = partsOf((await cli('sheet -', games.join('\n'))).out, 'figcaption');
    expect(captions.map((caption) => /\((.*)\)/.exec(caption)[1])).toEqual(
      all.map(({ name }) => name),
    );
  });
});

test.each(['merge', 'sheet'])('%s keeps the rule for --out', async (command) => {
  const [out, games] = [join(folder, command), gamesOf(25, `${PROBLEM} 1. f4-g5 *`)];
  const run = async (...more) => (await cli([command, '-', '--out', out, ...more], games)).code;
  expect([await run(join(folder, 'missing')), existsSync(out)]).toEqual([2, false]);
  writeFileSync(out, 'mine');
  expect([await run(), readFileSync(out, 'utf8')]).toEqual([2, 'mine']);
  expect(await run('--force')).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain('1. f4-g5');
});
