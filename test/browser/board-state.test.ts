import { english, variantFromJSON } from 'draughtskit';
import { createGameState, gameReducer } from 'draughtskit/state';
import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { useElements } from '../support/elements.js';

const small = variantFromJSON({
  extends: 'english',
  board: { width: 6, height: 6 },
  layout: { rows: 2 },
});
const moved = gameReducer(createGameState(small), { type: 'move', move: '4-7' });

describe.each(BROWSERS)('in %s', (name) => {
  const show = useElements(name);

  async function showing(...changes) {
    const tab = await show('<draughts-board variant="russian" movable="both"></draughts-board>');
    for (const change of changes) {
      await tab.run(
        (given) => void Object.assign(document.querySelector('draughts-board'), given),
        change,
      );
    }
    return tab;
  }

  test("a board shows a state's rules, position and last move, from its moves alone", async () => {
    const tab = await showing({ state: { ...moved, fen: 'W:W1:B2' } });
    expect([(await tab.squares('')).length, await tab.squares('.last')]).toEqual([18, [4, 7]]);
    expect(await tab.squares('.movable')).toEqual([13, 14, 15]);
  });

  test('no piece moves once its game is over, or until that is undone', async () => {
    const over = gameReducer(moved, { type: 'agree-draw' });
    expect(await (await showing({ state: moved }, { state: over })).squares('.movable')).toEqual(
      [],
    );
    const tab = await showing({ state: over }, { state: gameReducer(over, { type: 'undo' }) });
    expect([await tab.squares('.movable'), await tab.squares('.last')]).toEqual([[4, 5, 6], []]);
  });

  test('a damaged state is a message, and the last thing to be set counts', async () => {
    const state = { ...moved, saved: { ...moved.saved, moves: '4-9' } };
    expect(await (await showing({ state })).text('.problem')).toContain('saved.moves, ply 1');
    const tab = await showing({ state }, { variant: english.id });
    expect([(await tab.squares('')).length, await tab.text('.problem')]).toEqual([32, '']);
  });
});
