import {
  formatPdn,
  getVariant,
  international,
  parsePdn,
  treeFromJSON,
  treeFromPdn,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { expectKeptUnder, manifest, read } from '../support/corpus.js';
import { contentOf } from '../support/pdn.js';
import { faultsOf } from '../support/strict-pdn.js';

const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error');
const digest = (games) => JSON.stringify(games.map(contentOf));

if (manifest.length === 0) {
  console.warn('Real PDN files are skipped: PDN_CORPUS does not name a folder of them.');
  test.skip('real PDN files', () => {});
}

describe.each(manifest)(
  '$file',
  ({ file, variant: id, records, replayable, undecidable = [], illegal = [], encoding }) => {
    const variant = id === 'unspecified' ? undefined : getVariant(id);

    test.each([
      ['with', { variant }],
      ['without', {}],
    ])('replays %s the variant option', (_, options) => {
      const games = read(file, options);
      const replayed = games.filter((game) => game.moves.length > 0 && errorsOf(game).length === 0);
      expect([games.length, replayed.length]).toEqual([records, replayable - undecidable.length]);
      for (const { game, line, ply } of illegal) {
        expect([games[game - 1].moves.length, errorsOf(games[game - 1])]).toMatchObject([
          ply - 1,
          [{ code: 'illegal-move', line }],
        ]);
      }
      for (const game of undecidable) {
        expect(errorsOf(games[game - 1])).toMatchObject([{ code: 'ambiguous-move' }]);
      }
      // Another variant is taken only with a warning that names the right one.
      for (const { problems } of replayed.filter((game) => variant && game.variant !== variant)) {
        expect(problems.find(({ code }) => code === 'assumed-variant').message).toContain(id);
      }
    });

    test('is written to the standard, and never under another variant', () => {
      const games = read(file, { variant }).filter(({ unread }) => unread === '');
      // A team's score, such as 4-6, is none of the standard's and is kept as it was read.
      const kept = games
        .filter(({ winner }) => winner === undefined)
        .map(({ result }) => `Result ${result}`);
      expect(faultsOf(formatPdn(games)).filter((fault) => !kept.includes(fault))).toEqual([]);
      const stated = parsePdn(formatPdn(read(file))).filter(({ tags }) => tags.GameType);
      expect(stated.filter((game) => variant && game.variant !== variant)).toEqual([]);
    });

    test('loses nothing by way of a tree and its JSON', () => {
      for (const game of read(file, { variant }).filter(({ start, unread }) => start && !unread)) {
        const tree = treeFromJSON(JSON.stringify(treeFromPdn(game)));
        expect(tree.toPdn()).toBe(formatPdn(game));
      }
    });

    test('keeps its rules and moves when saved, with international preferred', () => {
      expectKeptUnder(international, { file, variant: id });
    });

    test('decodes as its manifest says, and reads back the same once written', () => {
      const games = read(file, { variant }).slice(0, 300);
      expect(digest(parsePdn(formatPdn(games)))).toBe(digest(games));
      if (encoding !== 'ascii') {
        expect(games.map(({ tags }) => tags)).toEqual(
          read(file, { variant, encoding }).map(({ tags }) => tags),
        );
      }
    });
  },
);
