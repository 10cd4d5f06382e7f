import { antidraughts, defineVariant, english, frisian, GameTree, parsePdn } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { gameNumberOf, pdnOf, placeOf } from '../../src/ui/viewer/state.js';
import { ViewerStore } from '../../src/ui/viewer/store.js';

const TWO_GAMES = '1. 32-28 19-23 *\n\n1. 31-27 *';

function storeOf(source) {
  const store = new ViewerStore({ onLoad() {}, onProgress() {} });
  store.load(source, undefined);
  return store;
}

const treeIn = (store) => placeOf(store.state).tree;
const placeIn = ({ state }) => [gameNumberOf(state), placeOf(state).node.ply];
const goToEnd = (store) =>
  store.dispatch({ type: 'go', path: treeIn(store).mainLine().at(-1).path });

describe('the place', () => {
  test('an action leaves the earlier state as it was', () => {
    const store = storeOf(TWO_GAMES);
    const { state } = store;
    goToEnd(store);
    expect([placeIn({ state }), placeIn(store)]).toEqual([
      [1, 0],
      [1, 2],
    ]);
  });

  test("the app's place holds for later games, and the reader's does not", () => {
    const store = storeOf(TWO_GAMES);
    store.dispatch({ type: 'set-game', game: 2 });
    store.dispatch({ type: 'choose-game', game: 1 });
    goToEnd(store);
    store.load(`${TWO_GAMES} `, undefined);
    expect(placeIn(store)).toEqual([2, 0]);
  });

  test('setting the game that is shown keeps the move', () => {
    const store = storeOf(TWO_GAMES);
    goToEnd(store);
    store.dispatch({ type: 'set-game', game: 1 });
    expect(placeIn(store)).toEqual([1, 2]);
  });

  test('a game or a path that is not there gives the first', () => {
    const store = storeOf(TWO_GAMES);
    store.dispatch({ type: 'set-game', game: 3 });
    store.dispatch({ type: 'set-path', path: 'nowhere' });
    expect(placeIn(store)).toEqual([1, 0]);
  });
});

describe('autoplay', () => {
  test('it steps at once, stops at the end, and from there starts again', () => {
    const store = storeOf(TWO_GAMES);
    const after = (type) => (store.dispatch({ type }), [placeIn(store)[1], store.state.isPlaying]);
    expect(['toggle-play', 'tick', 'toggle-play', 'toggle-play'].map(after)).toEqual([
      [1, true],
      [2, false],
      [0, true],
      [0, false],
    ]);
  });

  test('the reader stops it, and an app that follows the path does not', () => {
    const store = storeOf(TWO_GAMES);
    store.dispatch({ type: 'set-autoplay', isOn: true });
    const after = (action) => (store.dispatch(action), store.state.isPlaying);
    expect([
      after({ type: 'set-path', path: '' }),
      after({ type: 'go', path: '' }),
      after({ type: 'choose-game', game: 2 }),
    ]).toEqual([true, false, true]);
  });
});

describe('loading', () => {
  test('another variant reads again only the games without edits', () => {
    const store = storeOf(TWO_GAMES);
    treeIn(store).root.play('33-29');
    store.load(TWO_GAMES, frisian);
    expect(store.state.games.map(({ variant }) => variant.id)).toEqual([
      'international',
      'frisian',
    ]);
  });

  test.each([0, 20_000])('a guess that is confirmed is stated, beside %i words', async (words) => {
    const store = storeOf('');
    store.load(
      `${TWO_GAMES}\n\n1. 32-28 99-98 *\n\n1. c3-d4 {${'Long. '.repeat(words)}} *`,
      antidraughts,
    );
    await expect.poll(() => store.state.games.length).toBe(4);
    treeIn(store).root.play('33-29');
    const before = pdnOf(store.state);
    const games = parsePdn(pdnOf(store.state, antidraughts));
    expect(games.map(({ variant, guessedFrom }) => guessedFrom ?? variant.id)).toEqual([
      ...Array(3).fill('antidraughts'),
      'algebraic',
    ]);
    expect([games[0].moves[0].variations.length, games[2].unread]).toEqual([1, '99-98']);
    expect([pdnOf(store.state), before.includes('Variant')]).toEqual([before, false]);
  });

  test("the viewer's own PDN is not read again, and any other is", () => {
    const store = storeOf(TWO_GAMES);
    const tree = treeIn(store);
    const isKept = (pdn) => {
      store.expect(pdn, undefined);
      store.load(pdn, undefined);
      return treeIn(store) === tree;
    };
    expect([isKept(pdnOf(store.state)), isKept(TWO_GAMES)]).toEqual([true, false]);
  });

  test('the games stay while a large file is read, and a later source overtakes it', async () => {
    const store = storeOf(TWO_GAMES);
    store.load(`1. 32-28 {${'Long. '.repeat(20_000)}} *`, undefined);
    expect([store.state.games.length, store.state.progress]).toEqual([2, 0]);
    const tree = new GameTree(english);
    store.load(tree, undefined);
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect([treeIn(store) === tree, store.state.progress]).toEqual([true, undefined]);
  });
});

test('a source is read again for other rules, and not for another object with the same', () => {
  const club = () => defineVariant({ ...english, id: 'club' });
  const store = storeOf('');
  const [first, second, third] = [club(), club(), english].map((variant) => {
    store.load('1. 11-15 *', variant);
    return treeIn(store);
  });
  expect([second === first, third === first]).toEqual([true, false]);
});
