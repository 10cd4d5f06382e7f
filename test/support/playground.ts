import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { useBrowser } from './browser.js';

export const BUNDLE = ['--import', 'tsx', 'examples/playground/bundle.ts'];
export const BLUNDERED = '[GameType "20"] 1. 32-28 {Mine} 18-23 2. 37-32 23-29 3. 34x23 17-22 *';

/** In a folder of its own, since a site need not put it at its root. */
export function buildPlayground(folder) {
  execFileSync(process.execPath, [...BUNDLE, join(folder, 'play')]);
}

/** Gives a suite `visit(viewport, path)`, which opens the playground that was built in the folder. */
export function usePlayground(name, folder, options) {
  const open = useBrowser(name, folder, options);
  return async function visit(viewport, path = '/play/') {
    const tab = await open(path, viewport);
    await tab.expectText('#status').not.toBe('');
    tab.value = (id) => tab.run((key) => document.getElementById(key).value, id);
    tab.expectMoves = () => expect.poll(() => tab.texts('.moves > .move'));
    /** Answers the question, and waits until the page has heard. */
    tab.answer = async (id) => {
      await tab.expectText('#question-text').not.toBe('');
      await tab.run(
        () =>
          void (window.answered = new Promise((resolve) =>
            question.addEventListener('close', () => setTimeout(resolve)),
          )),
      );
      await tab.click(id);
      await tab.run(() => window.answered);
    };
    tab.paste = async (text, variant) => {
      await tab.click('#open');
      await tab.fill('#pasted', text);
      if (variant) await tab.fill('#open-variant', variant);
      await tab.click('#open-pasted');
    };
    tab.upload = async (content) => {
      const file = join(folder, `${name}-upload`);
      writeFileSync(file, content);
      await tab.click('#open');
      await (await tab.page.$('#file')).uploadFile(file);
    };
    /** Moves the page's time on. */
    tab.skip = (milliseconds) =>
      tab.run((more) => {
        const { now } = Date;
        Date.now = () => now() + more;
      }, milliseconds);
    return tab;
  };
}
