import { defineVariant, english, Position, russian } from 'draughtskit';
import { createGameState, gameFromState, gameReducer } from 'draughtskit/state';
import { describe, expect, test } from 'vitest';
import { BoardSettings } from '../../src/ui/board/board-settings.js';
import { stepsBetween } from '../../src/ui/board/steps.js';

/** Each call makes another object, as a component that defines its rules while it renders does. */
const club = () => defineVariant({ ...english, id: 'club' });
const state = gameReducer(createGameState(club()), { type: 'move', move: '11-15' });
const { position } = gameFromState(state);

function shownAfter(changes) {
  const settings = new BoardSettings();
  for (const [name, given] of Object.entries(changes)) settings.change(name, given);
  return [settings.position.variant.id, String(settings.position)];
}

describe.each(Object.entries({ state, position }))('a board that has a %s', (name, given) => {
  test('keeps it when it is told the same rules', () => {
    expect(shownAfter({ [name]: given, variant: club() })).toEqual(['club', String(position)]);
  });

  test('drops it for other rules', () => {
    const start = String(Position.initial(russian));
    expect(shownAfter({ [name]: given, variant: russian })).toEqual(['russian', start]);
  });

  test('reads a FEN by its rules', () => {
    expect(shownAfter({ [name]: given, fen: 'W:W22:B18' })).toEqual(['club', 'W:W22:B18']);
  });

  test('shows it in place of what came before', () => {
    const before = { variant: 'no-such-game', fen: 'W:W22:B18' };
    expect(shownAfter({ ...before, [name]: given })).toEqual(['club', String(position)]);
  });
});

test('a move is seen between the positions of two objects with one definition', () => {
  expect(stepsBetween(Position.initial(club()), position)).toMatchObject([{ route: [11, 15] }]);
});
