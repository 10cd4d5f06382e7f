import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePdn, russian, treeFromPdn, variants } from 'draughtskit';
import { loadWeights } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { scratchFolder } from '../support/bundle.js';
import { BLUNDERED, buildPlayground, BUNDLE, usePlayground } from '../support/playground.js';

const ANNOTATED = '[GameType "20"] 1. 32-28 {The usual start} 19-23 (1... 18-23) 2. 28x19 *';
const CURRENT = '.move[aria-current]';
const RELEASED = JSON.parse(readFileSync('test/fixtures/released/cf6efd2/playground.json', 'utf8'));
const folder = scratchFolder();
const downloads = scratchFolder();

/** Runs in the page. */
function shownGame() {
  const { variant, root, outcome } = viewer.tree;
  const nodes = [...root.walk()];
  return {
    name: variant.name,
    start: root.position.toJSON(),
    end: (viewer.tree.mainLine().at(-1) ?? root).position.toJSON(),
    nodes: nodes.length,
    comments: nodes.flatMap(({ comments }) => comments),
    scores: nodes.flatMap(({ commands }) => commands.eval ?? []),
    winner: outcome?.winner,
  };
}

beforeAll(() => {
  buildPlayground(folder);
  writeFileSync(join(folder, 'elsewhere.html'), '<!doctype html><title>Elsewhere</title>');
});

test('it is served for development too', async () => {
  const server = spawn(process.execPath, BUNDLE, {
    env: { ...process.env, PORT: '0' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  expect(await (await fetch(url)).text()).toContain('<draughts-viewer');
  expect(await (await fetch(`${url}/worker.js`)).text()).toContain('serveSearch');
  const weights = await (await fetch(`${url}/weights/russian.weights`)).arrayBuffer();
  expect(loadWeights(russian, weights).games).toBe(weightsFor(russian).games);
});

describe.each(BROWSERS)('in %s', (name) => {
  /** The server asks this for every path, even a worker's, before it looks in the folder. */
  const requested = [];
  const pages = { get: (path) => void requested.push(path) };
  const weightsFetched = () => [...new Set(requested)].filter((path) => path.includes('weights'));
  const visit = usePlayground(name, folder, { downloads, pages });

  async function withFriend() {
    const tab = await visit();
    await tab.fill('#human', 'both');
    return tab;
  }

  test.each([
    ['mouse', (tab) => tab.drag(32, 28)],
    ['touch', (tab) => tab.tap(32, 28)],
    ['keyboard', (tab) => tab.press(...Array(9).fill('Tab'), '3', '2', 'Enter', '2', '8', 'Enter')],
  ])('a move by %s gets a reply from the computer', async (_, play) => {
    const tab = await visit();
    await play(tab);
    await tab.expectMoves().toEqual(['1. 32-28', expect.stringMatching(/^\d+-\d+$/)]);
    expect(await tab.text('#status')).toBe('Your move');
  });

  test('every variant can be chosen, and the colour that was chosen stays', async () => {
    const tab = await visit();
    for (const { id, name: title } of variants) {
      await tab.fill('#variant', id);
      await tab.expectText('.facts').toBe(title);
      expect([await tab.value('human'), await tab.run(() => viewer.orientation)]).toEqual([
        'white',
        'white',
      ]);
    }
    await tab.fill('#variant', 'english');
    await tab.expectMoves().toHaveLength(1);
    // The computer's opening move is not the player's to take back, and no loss to ask about.
    expect(await tab.run(() => document.getElementById('take-back').disabled)).toBe(true);
    await tab.fill('#variant', 'russian');
    await tab.expectText('.facts').toBe('Russian draughts');
  });

  test('arrowing through the sides moves nothing until one is chosen', async () => {
    const tab = await visit();
    await tab.page.focus('#human');
    await tab.press('ArrowDown');
    expect(await tab.text('#status')).toBe('Your move');
    await tab.press('Enter');
    await tab.expectMoves().toHaveLength(1);
    expect(await tab.run(() => viewer.orientation)).toBe('black');
  });

  test('stepping back deletes nothing, and another move keeps the old ones as a variation', async () => {
    const tab = await withFriend();
    await tab.click(32, 28, 19, 23);
    await tab.press('ArrowLeft');
    expect([await tab.text('#status'), await tab.texts('.actions :enabled')]).toEqual([
      'This is an earlier position',
      ['Back to game', 'Take back', 'Draw', 'Resign'],
    ]);
    expect([await tab.texts('.move'), await tab.text(CURRENT)]).toEqual([
      ['1. 32-28', '19-23'],
      '1. 32-28',
    ]);
    await tab.click(18, 23);
    expect([await tab.texts('.moves > .move'), await tab.text('.variation')]).toEqual([
      ['1. 32-28', '18-23'],
      '1… 19-23',
    ]);
    await tab.click('#take-back');
    await tab.answer('#yes');
    expect([await tab.texts('.move'), await tab.text('#status')]).toEqual([
      ['1. 32-28'],
      'Black to move',
    ]);
  });

  test('the work outlasts a reload, the Back button and a second tab', async () => {
    const tab = await withFriend();
    await tab.click(32, 28, 19, 23, '[part="button previous"]', '#open');
    await tab.fill('#pasted', 'half typed');
    const expectKept = async (shown) => {
      await shown.page.bringToFront();
      await shown.expectText(CURRENT).toBe('1. 32-28');
      expect([await shown.texts('.move'), await shown.label(28)]).toEqual([
        ['1. 32-28', '19-23'],
        '28, white man, last move',
      ]);
      expect([await shown.value('human'), await shown.value('pasted')]).toEqual([
        'both',
        'half typed',
      ]);
    };
    await tab.page.reload();
    await expectKept(tab);
    await tab.page.goto(new URL('../elsewhere.html', tab.page.url()).href);
    await tab.run(() => history.back());
    await expect
      .poll(() => tab.run(() => document.title).catch(String))
      .toBe('draughtskit playground');
    await expectKept(tab);

    const second = await visit();
    await expectKept(second);
    await second.click(18, 23);
    await tab.page.bringToFront();
    await tab.expectMoves().toEqual(['1. 32-28', '18-23']);
  });

  test.each([
    ['a new game', (tab) => tab.click('#new')],
    ['another variant', (tab) => tab.fill('#variant', 'russian')],
    ['a FEN', (tab) => tab.paste('W:W31:B1')],
    ['a set-up', (tab) => tab.click('#mode-setup', 26, '#analyse-setup')],
  ])('%s replaces the game only after a question', async (_, replace) => {
    const tab = await withFriend();
    await tab.click(32, 28);
    await replace(tab);
    await tab.answer('#no');
    expect(await tab.value('variant')).toBe('international');
    await tab.page.reload();
    await tab.expectText('.modes [aria-pressed=true]').not.toBe('');
    await tab.click('#mode-play');
    await tab.expectMoves().toEqual(['1. 32-28']);
    await replace(tab);
    await tab.answer('#yes');
    await tab.expectMoves().toEqual([]);
  });

  test('Resign while the computer thinks resigns for the human, and Take back reopens the game', async () => {
    const tab = await visit();
    // The computer pauses before it moves, and here the pause lasts until the test ends it.
    await tab.run(() => {
      const { setTimeout: later } = window;
      window.held = [];
      window.setTimeout = (action, wait) => {
        if (wait > 100) held.push(action);
        return later(action, wait > 100 ? 3_600_000 : wait);
      };
    });
    await tab.click(32, 28);
    expect(await tab.text('#status')).toBe('The computer is thinking…');
    await tab.click('#resign');
    await tab.expectText('#question-text').toBe('Resign the game for White?');
    await tab.answer('#yes');
    await tab.run(() => held.forEach((action) => action()));
    expect(await tab.text('#status')).toBe('Black wins: White has resigned');
    await tab.page.reload();
    await tab.expectText('#status').toBe('Black wins: White has resigned');
    expect(await tab.texts('.move')).toEqual(['1. 32-28']);
    await tab.click('#take-back');
    expect([await tab.text('.moves'), await tab.text('#status')]).toEqual(['', 'Your move']);
    await tab.click(31, 27);
    await tab.expectMoves().toHaveLength(2);
  });

  test('a premove is played after the reply', async () => {
    const tab = await visit();
    await tab.click('#mode-setup', '#clear', 31, 36, '[aria-label="black man"]', 5, '#play-setup');
    // The worker is held back, so that the premove comes first on any machine.
    await tab.run(() => {
      const { postMessage } = Worker.prototype;
      const released = new Promise((resolve) => (window.release = resolve));
      Worker.prototype.postMessage = function (message) {
        released.then(() => postMessage.call(this, message));
      };
    });
    await tab.click(31, 26, 36, 31);
    expect([await tab.text('#status'), await tab.squares('.premove')]).toEqual([
      'The computer is thinking…',
      [31, 36],
    ]);
    await tab.run(() => window.release());
    await expect.poll(async () => (await tab.texts('.move'))[2]).toBe('2. 36-31');
  });

  test('an opened game keeps its notes, and the computer adds no move until it is asked', async () => {
    const tab = await visit();
    await tab.paste(ANNOTATED);
    await tab.expectText('.comment').toBe('The usual start');
    await tab.click('[part="button last"]', '#mode-play');
    expect(await tab.text('#status')).toBe('Black to move');
    expect(await tab.texts('.move')).toEqual(['1. 32-28', '1… 19-23', '1… 18-23', '2. 28x19']);
    await tab.click('#prompt');
    await tab.expectText(CURRENT).toMatch(/^1[34]x2[34]$/);
  });

  test('one line of PDN may start with a FEN, and the arrow keys work at once', async () => {
    const tab = await visit();
    await tab.paste('[FEN "W:W31,32:B19"] 1. 32-28 19-23 *');
    await tab.expectMoves().toHaveLength(2);
    await tab.press('End');
    expect(await tab.text(CURRENT)).toBe('19-23');
  });

  test('a FEN that is broken over lines opens whole', async () => {
    const tab = await visit();
    await tab.upload('W:W31,32,\r\n33:B1,2\r\n,3\r\n');
    await expect
      .poll(() => tab.run(() => viewer.node.position.toJSON()))
      .toBe('W:W31,32,33:B1,2,3');
  });

  test('the rules can be browsed by keyboard before one is chosen, and a flip is kept', async () => {
    const tab = await withFriend();
    await tab.click(32, 28, '[part="button flip"]');
    await tab.page.reload();
    await tab.expectMoves().toHaveLength(1);
    expect(await tab.run(() => viewer.orientation)).toBe('black');
    await tab.page.focus('#variant');
    await tab.press('ArrowDown', 'ArrowDown');
    expect(await tab.text('#question')).toBe('');
    await tab.press('Enter');
    await tab.answer('#yes');
    await tab.expectText('.facts').toBe('Killer draughts');
  });

  test('the reading of a large file can be stopped, which brings back the game', async () => {
    const tab = await withFriend();
    await tab.click(31, 27);
    await tab.upload(`${ANNOTATED}\n\n`.repeat(400_000));
    await tab.answer('#yes');
    await tab.expectText('.progress').toMatch(/games so far/);
    await tab.click('#reading button');
    await tab.expectText('.progress').toBe('');
    await tab.click(19, 23);
    await tab.expectMoves().toEqual(['1. 31-27', '19-23']);
  });

  test("a tab whose work is too large to keep never overwrites another tab's", async () => {
    const tab = await withFriend();
    await tab.click('#open');
    await tab.fill('#pasted', 'notes');
    await tab.run(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = () => {
        Storage.prototype.setItem = setItem;
        throw new DOMException('Full', 'QuotaExceededError');
      };
      window.told = new Promise((resolve) => addEventListener('storage', () => resolve()));
    });
    await tab.run(() => pasted.dispatchEvent(new Event('input')));
    const second = await visit();
    await second.click(32, 28);
    await tab.page.bringToFront();
    await tab.run(() => window.told);
    await tab.press('Escape');
    await tab.click('#new');
    await second.page.bringToFront();
    await second.page.reload();
    await second.expectMoves().toEqual(['1. 32-28']);
  });

  test('a result that the board contradicts is not replaced without a question', async () => {
    const tab = await visit();
    await tab.paste('[GameType "20"] [FEN "W:W28:B23"] 1. 28x19 0-2');
    await tab.click('#mode-play', 28, 19);
    await tab.answer('#no');
    expect(await tab.text('.result')).toBe('Black wins');
  });

  test('untagged PDN is read in the chosen variant, and again when that changes', async () => {
    const tab = await visit();
    await tab.fill('#variant', 'brazilian');
    await tab.paste('1. c3-d4 f6-g5 *');
    await tab.expectMoves().toHaveLength(2);
    expect([await tab.text('.facts'), await tab.text('.notes')]).toEqual([
      'Brazilian draughts',
      '',
    ]);
    await tab.click('[part="button last"]', 24, 20);
    await tab.fill('#variant', 'russian');
    await tab.expectText('.facts').toBe('Russian draughts');
    await tab.fill('#variant', 'frisian');
    await tab.answer('#no');
    await tab.page.reload();
    await tab.expectMoves().toEqual(['1. c3-d4', 'f6-g5', '2. g3-h4']);
    expect(await tab.value('variant')).toBe('russian');
  });

  test('a long file is not closed unasked by rules that it does not name, nor by a link', async () => {
    const tab = await visit();
    await tab.upload(`[GameType "20"] 1. 32-28 {${'Long. '.repeat(200)}} *\n\n`.repeat(100));
    await tab.expectMoves().toHaveLength(1);
    // Each reading then pauses often enough for its dialog to open, on any machine.
    await tab.run(() => {
      let time = performance.now();
      performance.now = () => (time += 20);
    });
    await tab.fill('#variant', 'killer');
    await tab.expectText('#question-text').toContain('name other rules');
    await tab.answer('#no');
    await tab.run(() => (location.hash = 'rules={"extends":"english"}'));
    await tab.answer('#no');
    expect(await tab.texts('.move')).toEqual(['1. 32-28']);
  });

  test('what cannot be opened is refused, and neither it nor the game is lost', async () => {
    const tab = await withFriend();
    await tab.click(32, 28);
    for (const [text, message] of [
      ['W:W31,77:B1', 'Line 1: Invalid FEN at character 7: "77" is not a square of the board.'],
      ['<b>Hello</b>', 'No game was found in this text.'],
      ['1. 32-23 *', expect.stringMatching(/^Line 1: 32-23 is not allowed/)],
    ]) {
      await tab.paste(text);
      expect(await tab.text('#open-error')).toEqual(message);
      await tab.press('Escape');
      await tab.click('[part="button flip"]');
      expect([await tab.value('pasted'), await tab.texts('.move')]).toEqual([text, ['1. 32-28']]);
    }
  });

  test('a file of several games is opened, edited and downloaded whole', async () => {
    const [file, saved] = [join(folder, 'club.pdn'), join(downloads, 'game.pdn')];
    writeFileSync(
      file,
      Buffer.from(
        `${ANNOTATED}\r\n\r\n[Black "Ren\xe9"]\r\n[GameType "21"]\r\n1. 11-15 *\r\n`,
        'latin1',
      ),
    );
    rmSync(saved, { force: true });
    const tab = await visit();
    await tab.click('#open');
    await (await tab.page.$('#file')).uploadFile(file);
    await tab.expectText('.comment').toBe('The usual start');
    await tab.fill('.picker select', '2');
    expect([await tab.text('.player'), await tab.value('variant')]).toEqual(['René', 'english']);
    await tab.click(9, 13);
    await tab.page.reload();
    await tab.expectText(CURRENT).toBe('1. 9-13');
    await tab.click('#save');
    expect(await tab.value('fen')).toMatch(/^W:W21,.*,12,13$/);
    await tab.expectAccessible();
    await tab.fill('#scope', 'game');
    expect(await tab.value('pdn')).toMatch(/^\[Black "René"\][^{]*1\. 11-15 \(1\. 9-13\) \*\s$/);
    await tab.fill('#scope', 'all');
    await tab.click('#download-pdn');
    await expect
      .poll(() => existsSync(saved) && readFileSync(saved, 'utf8'))
      .toMatch(/\{The usual start\}.*\(1\.\.\. 18-23\)[^]*René[^]*1\. 11-15 \(1\. 9-13\) \*/);
    await tab.page.bringToFront();
    await tab.click('#save-dialog form button', '#new');
    await tab.expectMoves().toEqual([]);
  });

  test('where the browser keeps nothing, the page says so and objects to being left', async () => {
    const tab = await withFriend();
    await tab.run(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await tab.click(32, 28);
    const mayLeave = () =>
      tab.run(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect([await tab.text('#warning'), await mayLeave()]).toEqual([
      expect.stringContaining('Save it before you leave'),
      false,
    ]);
    await tab.click('#new');
    await tab.answer('#yes');
    expect(await mayLeave()).toBe(true);
  });

  test('a position is set up, analysed off the main thread, and played to its end', async () => {
    const tab = await withFriend();
    await tab.click('#mode-setup', '#clear', 28, '[aria-label="black man"]', 23, 46);
    expect(await tab.text('#doubts')).toBe('A black man on 46 would have been crowned.');
    await tab.expectAccessible();
    await tab.click(46, '#analyse-setup');
    await tab.expectText('#verdict').toBe('White wins in 1 move');
    expect([(await tab.texts('#lines button'))[0], await tab.texts('.arrow')]).toEqual([
      'White wins 1. 28x19',
      [''],
    ]);
    await tab.expectAccessible();
    await tab.click('#lines button', '#mode-play');
    expect(await tab.text('#status')).toBe('White wins: Black has no pieces left');
  });

  test('a damaged game is saved as it was read, and its note keeps its line through edits and a reload', async () => {
    const tab = await visit();
    await tab.upload('[GameType "20"]\n\n\n\n1. 32-28\n19-23\n2. 33-22 *\n\n1. 31-26 *');
    await tab.expectText('.notes li').toMatch(/^Line 7: 33-22/);
    await tab.click('#save');
    await tab.fill('#scope', 'game');
    expect(await tab.value('pdn')).toMatch(/19-23 (2\. )?33-22 \*\s$/);
    await tab.press('Escape');
    await tab.click(31, 27, 19, 24, '[part="button undo"]');
    await tab.page.reload();
    await tab.expectText(CURRENT).toBe('1. 31-27');
    expect(await tab.text('.variation')).toBe('1. 31-27');
    expect(await tab.text('.notes li')).toMatch(/^Line 7: 33-22/);
  });

  test('Set up saves its own position, and gives it up only after a question', async () => {
    const tab = await withFriend();
    await tab.click(32, 28, '#mode-setup', '#clear', 31, '#save');
    expect(await tab.value('pdn')).toMatch(/\[FEN "B:W31:B"\]\s+\*\s$/);
    await tab.press('Escape');
    await tab.click('#mode-analyse', 19, 23, '#mode-setup', 32, '#from-game');
    await tab.answer('#no');
    await tab.click('#new');
    await tab.answer('#no');
    await tab.page.reload();
    await tab.expectText('#from-game').not.toBe('');
    await tab.click('#save');
    expect(await tab.value('fen')).toBe('B:W31,32:B');
    await tab.press('Escape');
    await tab.click('#from-game');
    await tab.answer('#yes');
    expect(await tab.label(23)).toBe('23, black man');
    // An empty board is nothing to keep.
    await tab.click('#clear', '#mode-play', '#mode-setup');
    expect(await tab.label(23)).toBe('23, black man');
  });

  test('a timed game outlasts a reload, is lost on time, and saves its clocks', async () => {
    const tab = await withFriend();
    await tab.fill('#time-control', '900+10');
    await tab.click(32, 28, 18, 23, 38, 32);
    await tab.expectText('.clocks .running').toMatch(/^Black 1[45]:/);
    await tab.expectAccessible();
    // The page comes back an hour later.
    await tab.page.evaluateOnNewDocument(() => {
      const { now } = Date;
      Date.now = () => now() + 3_600_000;
    });
    await tab.page.reload();
    await tab.expectText('.clocks .running').toMatch(/^Black 1[345]:/);
    await tab.skip(900_000);
    await tab.expectText('#status').toBe('White wins: Black has run out of time');
    expect(await tab.run(() => viewer.toPdn())).toMatch(/TimeControl "900\+10"[^]*%clk 0:15:00/);
    await tab.click('#take-back');
    expect(await tab.text('.clocks .running')).toMatch(/^White 1[45]:/);
  });

  test('replaying a recorded move gets a reply, and keeps the clocks', async () => {
    const tab = await withFriend();
    await tab.fill('#time-control', '900+10');
    // Black's capture is forced, so the computer too replays a recorded move.
    await tab.click(32, 28, 19, 23, 28, 19, 14, 23, 37, 32, 10, 14);
    await tab.fill('#human', 'white');
    await tab.skip(1_000_000);
    await tab.expectText('#status').toBe('Black wins: White has run out of time');
    await tab.press(...Array(4).fill('ArrowLeft'));
    await tab.click(28, 19);
    await tab.answer('#yes');
    await expect.poll(() => tab.run(() => viewer.node.ply)).toBe(4);
    await tab.page.reload();
    await tab.expectText('#status').toBe('Your move');
    await tab.expectText('.clocks .running').toMatch(/^White 1[45]:/);
    await tab.click('#resign');
    await tab.answer('#yes');
    expect(await tab.text('#status')).toBe('Black wins: White has resigned');
    expect(await tab.run(() => viewer.tree.resultNode.ply)).toBe(4);
    expect(await tab.run(() => viewer.toPdn())).toMatch(/14x23[^]*10-14/);
  });

  test('a game that is begun in Analyse gets the chosen clock', async () => {
    const tab = await withFriend();
    await tab.fill('#time-control', '900+10');
    await tab.click('#mode-analyse');
    await tab.fill('#variant', 'english');
    await expect.poll(() => tab.run(() => viewer.tree?.variant.id)).toBe('english');
    await tab.click(11, 15, 23, 19, 8, 11, '#mode-play');
    expect([await tab.text('#clock-white'), await tab.text('#clock-note')]).toEqual([
      'White 15:00',
      '',
    ]);
    await tab.click(22, 17, 9, 13);
    await tab.expectText('.clocks .running').toMatch(/^White 1[45]:/);
    await tab.fill('#time-control', '60');
    await tab.click('#mode-analyse', '#mode-play');
    expect(await tab.text('.clocks .running')).toMatch(/^White 1[45]:/);
    expect(await tab.text('#clock-note')).toContain('next game');
  });

  test('the top level plays by its clock, with the weights of its family alone', async () => {
    const tab = await visit();
    await tab.run(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        window.options ??= request.options;
        postMessage.call(this, request);
      };
    });
    requested.length = 0;
    await tab.fill('#level', '8');
    await tab.fill('#time-control', '60');
    await tab.fill('#variant', 'pool');
    await tab.expectMoves().toHaveLength(1);
    expect(await tab.run(() => window.options.clock)).toEqual({
      milliseconds: 60_000,
      increment: 0,
    });
    expect(weightsFetched()).toEqual(['/play/weights/russian.weights']);
    await tab.click('#resign');
    await tab.answer('#yes');
  });

  test('a review can be cancelled, outlasts a reload, and has its mistakes practised', async () => {
    const tab = await visit();
    await tab.paste(BLUNDERED);
    await tab.expectMoves().toHaveLength(6);
    const before = await tab.run(() => viewer.toPdn());
    await tab.run(() =>
      ['review', 'cancel-review'].forEach((id) => document.getElementById(id).click()),
    );
    expect([await tab.text('#report'), await tab.run(() => viewer.toPdn())]).toEqual(['', before]);
    await tab.click('#review');
    await tab.expectText('#report-white td').toMatch(/^\d+% \d \d 1$/);
    await tab.page.reload();
    await tab.expectText('#report-white td').toMatch(/^\d+% \d \d 1$/);
    expect(await tab.run(() => viewer.toPdn())).toMatch(/Mine[^]*37-32\?\?[^]*%eval/);
    await tab.expectAccessible();
    await tab.click('.graph');
    expect(await tab.text(CURRENT)).not.toBe('');
    await tab.click('[part="button last"]', '#practise-white');
    await tab.expectText('.status.task').not.toBe('');
    await tab.press('3', '7', 'Enter', '3', '2', 'Enter');
    await tab.expectText('.status.wrong').not.toBe('');
    await tab.expectAccessible();
    await tab.click('#leave-practice');
    expect(await tab.text('.comment')).toContain('Mine');
    expect(await tab.text(CURRENT)).toContain('18-23');
  });

  test("a review keeps the file's scores, and is undone apart from the user's comment", async () => {
    const tab = await visit();
    const written = () => tab.run(() => viewer.toPdn());
    await tab.paste(BLUNDERED.replace('{Mine}', '{[%eval 0.77,24]}'));
    await tab.expectMoves().toHaveLength(6);
    const opened = await written();
    await tab.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    await tab.fill('#viewer >> textarea', 'Solid');
    const commented = await written();
    expect(commented).toContain('37-32 {Solid}');
    await tab.click('#review');
    await tab.expectText('#report').toContain('%');
    const reviewed = await written();
    expect(reviewed).toMatch(/32-28\s\{\[%eval 0\.77,24\]\}[^]*Solid[^]*Review: blunder/);

    for (const expected of [commented, opened]) {
      await tab.click('[part="button undo"]');
      expect([await written(), await tab.text('#report, #review')]).toEqual([
        expected,
        'Review the game',
      ]);
    }
    await tab.click('[part="button redo"]', '[part="button redo"]');
    await tab.page.reload();
    await tab.expectText('#report').toContain('%');
    expect(await written()).toBe(reviewed);
  });

  test("the computer's line is undone as one step, after the moves that were played from it", async () => {
    const tab = await withFriend();
    await tab.paste('[GameType "20"] 1. 32-28 19-23 *');
    await tab.click('[part="button last"]');
    await tab.expectText('#lines b').not.toBe('');
    await tab.click('#lines button', '#mode-play', 14, 23, '#mode-analyse');
    for (const [button, last] of [
      ['undo', '2. 28x19'],
      ['undo', '19-23'],
      ['redo', '2. 28x19'],
      ['redo', '14x23'],
    ]) {
      await tab.click(`[part="button ${button}"]`);
      expect([(await tab.texts('.move')).at(-1), await tab.text(CURRENT)]).toEqual([last, last]);
    }
  });

  test.each([
    ['antidraughts', 'Antidraughts', '1. 32-28 19-23 *'],
    ['killer', 'Killer draughts', '1. 32-28 19-23 *', 28, 19],
    ['poddavki', 'Poddavki', 'W:Wc3:Bf6'],
  ])('a text that is opened as %s is saved as that', async (id, title, text, ...edit) => {
    const tab = await visit();
    await tab.paste(text, id);
    await tab.expectText('.facts').toBe(title);
    if (edit.length > 0) await tab.click('[part="button last"]', ...edit);
    await tab.click('#save');
    const tree = treeFromPdn(await tab.value('pdn'));
    expect([tree.variant.id, tree.guessedFrom]).toEqual([id, undefined]);
    expect(await tab.text('#names-rules-label')).toContain(`Save as ${title}`);
    await tab.click('#names-rules');
    expect(await tab.value('pdn')).not.toMatch(/GameType|Variant/);
  });

  test('a file may hold several sets of house rules, and each game is shown and saved by its own', async () => {
    const tab = await visit();
    await tab.upload(RELEASED.files.map(({ pdn }) => pdn).join('\n'));
    await tab.expectMoves().toHaveLength(1);
    for (const [index, { shown }] of [...RELEASED.files.entries()].reverse()) {
      await tab.fill('.picker select', `${index + 1}`);
      expect(await tab.run(shownGame)).toEqual(shown);
    }
    await tab.click('#save');
    expect(parsePdn(await tab.value('pdn')).map(({ start }) => start.toJSON())).toEqual(
      RELEASED.files.map(({ shown }) => shown.start),
    );
  });

  test('house rules are made in the form, shared, played, reviewed, saved and opened', async () => {
    const tab = await visit();
    await tab.fill('#variant', 'house');
    await tab.fill('[name=name]', '<b>Tiny</b>');
    await tab.fill('[name="board.width"]', '6');
    await tab.fill('[name="board.height"]', '6');
    expect(await tab.text('#house-error')).toBe('The board is too small for 4 rows of men.');
    await tab.expectAccessible();
    await tab.click('#house-mend');
    await tab.fill('[name="capture.compulsory"]', 'No');
    expect(JSON.parse(await tab.value('house-json'))).toEqual({
      name: '<b>Tiny</b>',
      extends: 'international',
      board: { width: 6, height: 6 },
      layout: { rows: 2 },
      capture: { compulsory: false },
    });
    const { hash } = new URL(await tab.value('house-link'));
    await tab.click('#house-use');
    await tab.expectText('.facts').toBe('<b>Tiny</b>');

    await tab.run(() => localStorage.clear());
    const guest = await visit(undefined, `/play/${hash}`);
    await guest.expectText('.facts').toBe('<b>Tiny</b>');
    requested.length = 0;
    await guest.click(13, 10);
    await guest.expectMoves().toHaveLength(2);
    expect(weightsFetched()).toEqual(['/play/weights/russian.weights']);
    await guest.page.reload();
    await guest.expectMoves().toHaveLength(2);
    await guest.click('#mode-analyse');
    await guest.expectText('#lines button').toMatch(/2\. \d+/);
    await guest.click('#review');
    await guest.expectText('#report').toContain('%');
    const pdn = await guest.run(() => viewer.toPdn());

    await guest.run(() => localStorage.clear());
    const stranger = await visit();
    await stranger.paste(pdn);
    await stranger.expectText('.facts').toBe('<b>Tiny</b>');
    expect([(await stranger.texts('.move'))[0], await stranger.text('.notes')]).toEqual([
      expect.stringContaining('1. 13-10'),
      '',
    ]);
  });

  test('an opened game takes house rules, is saved with them, and keeps the moves that need them', async () => {
    const tab = await visit();
    await tab.paste('1. 32-28 19-23 *');
    await tab.fill('#variant', 'house');
    await tab.fill('[name="capture.compulsory"]', 'No');
    await tab.click('#house-use');
    await tab.expectText('.facts').toBe('House rules');
    await tab.click('[part="button last"]', 31, 27);
    await tab.fill('#variant', 'international');
    await tab.answer('#no');
    await tab.click('#save');
    expect(await tab.value('pdn')).toMatch(/\[HouseRules [^]*19-23 2\. 31-27 \*/);
  });

  test('a second set of house rules leaves the first, and a set goes only when it is removed', async () => {
    const tab = await withFriend();
    const listed = () =>
      tab.run(() =>
        [...variant.querySelector('optgroup').children].slice(0, -1).map(({ text }) => text),
      );
    for (const path of ['capture.compulsory', 'movement.flyingKings']) {
      await tab.fill('#variant', 'house');
      await tab.fill(`[name="${path}"]`, 'No');
      await tab.click('#house-use');
      await expect.poll(() => tab.value('variant')).toContain(path.split('.')[1]);
    }
    expect(await listed()).toEqual(['House rules', 'House rules (2)']);
    await tab.fill('#variant', 'house');
    await tab.click('#house-sets summary');
    await tab.expectAccessible();
    await tab.click('[aria-label="Remove House rules (2)"]');
    await tab.answer('#yes');
    await tab.press('Escape');
    // The game that is open still has them.
    await tab.click('#new');
    await tab.expectText('.facts').toBe('House rules');
    await tab.fill('#variant', 'russian');
    await tab.page.reload();
    await tab.expectText('.facts').toBe('Russian draughts');
    expect(await listed()).toEqual(['House rules']);
    expect(await tab.run(() => variant.querySelector('optgroup option').value)).not.toContain(
      'flyingKings',
    );
  });

  test('a broken link says why, and leaves the game alone', async () => {
    const tab = await withFriend();
    await tab.click(32, 28);
    await tab.run(() => (location.hash = 'rules={"extends":"english","layout":{"rows":9}}'));
    await tab.expectText('#bad-link-error').toMatch(/^layout.rows must be/);
    expect(await tab.texts('.move')).toEqual(['1. 32-28']);
  });

  test.each(RELEASED.work)('stored by the last release, $title opens whole', async (stored) => {
    const tab = await visit();
    const { path, timing } = JSON.parse(stored.text);
    await tab.run((text) => localStorage.setItem('draughtskit-playground', text), stored.text);
    if (timing) {
      await tab.page.evaluateOnNewDocument(
        (now) => void (Date.now = () => now),
        timing.live.turnStarted,
      );
    }
    await tab.page.reload();
    await expect.poll(() => tab.run(shownGame).catch(String)).toEqual(stored.shown);
    expect(await tab.run(() => [viewer.game, viewer.path])).toEqual([stored.game, path]);
    expect(
      await tab.run(() =>
        [...variant.querySelectorAll('optgroup option')].slice(0, -1).map(({ text }) => text),
      ),
    ).toEqual(stored.houses);
    expect([
      await tab.text('#report td'),
      await tab.text('#clock-white'),
      await tab.text('.notes'),
    ]).toEqual([stored.report, stored.clocks, '']);
    if (stored.setup) {
      await tab.click('#save');
      expect(await tab.value('fen')).toBe(stored.setup);
    }
    if (stored.report) {
      await tab.click('#practise-white');
      await tab.expectText('draughts-puzzle >> .status').toMatch(/White/);
    }
  });

  test.each(RELEASED.files)(
    'saved by the last release, $title opens whole',
    async ({ pdn, shown }) => {
      const tab = await visit();
      await tab.upload(pdn);
      await expect.poll(() => tab.run(shownGame)).toEqual(shown);
      expect(await tab.text('.notes')).toBe('');
    },
  );

  test('a king ending shows its draw count in moves', async () => {
    const tab = await visit();
    await tab.paste('W:WK46,K47:BK1');
    await tab.click('#mode-play');
    expect(await tab.text('#draw-count')).toBe('Without progress, it is a draw in 5 moves.');
  });

  test.each([
    [320, 568],
    [390, 664],
    [768, 1024],
    [568, 300],
    [844, 350],
    [1280, 720],
  ])(
    "at %i by %i the board and the game's buttons are in view, and nothing scrolls sideways",
    async (width, height) => {
      const tab = await visit({ width, height });
      for (const mode of ['play', 'analyse', 'setup']) {
        await tab.tap(`#mode-${mode}`);
        const { bottom, width: size } = await tab.run(() =>
          findAll('.board')[0].getBoundingClientRect().toJSON(),
        );
        expect(bottom).toBeLessThanOrEqual(height);
        expect(size).toBeGreaterThan(Math.min(width, height) * (mode === 'setup' ? 0.6 : 0.8));
        expect(await tab.run(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          width,
        );
      }
      await tab.tap('#mode-play');
      await tab.fill('#time-control', '300');
      const boxesOf = (selector) =>
        tab.run(
          (query) => findAll(query).map((each) => each.getBoundingClientRect().toJSON()),
          selector,
        );
      for (const box of await boxesOf('#take-back, #resign, #clocks')) {
        expect(box.bottom).toBeLessThanOrEqual(height);
      }
      if (height > width || height < 500) {
        for (const box of await boxesOf('button:not(.move, .board *), select')) {
          expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        }
      }
      await tab.fill('#time-control', '-');
      await tab.expectAccessible();
    },
  );
});
