// @vitest-environment happy-dom
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { english, variantFromJSON } from 'draughtskit';
import { createGameState, gameReducer } from 'draughtskit/state';
import { act, createElement, StrictMode, useReducer } from 'react';
import { createRoot } from 'react-dom/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createJSONStorage, persist } from 'zustand/middleware';
import { immer } from 'zustand/middleware/immer';
import { createStore } from 'zustand/vanilla';

const ACTIONS = [
  ...['11-15', '22-18', '15x22', 'junk'].map((move) => ({ type: 'move', move })),
  { type: 'undo' },
  { type: 'move', move: '9-13' },
];
const summaryOf = ({ history, refusal }) => `${history.map(({ text }) => text)} ${refusal?.code}`;
const EXPECTED = '11-15,22-18 capture-required';

// Each of these libraries complains on the console.
let complaints;
beforeEach(() => {
  complaints = ['error', 'warn'].map((level) => vi.spyOn(console, level));
});
afterEach(() => {
  const calls = complaints.flatMap(({ mock }) => mock.calls);
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  expect(calls).toEqual([]);
});

test("React's useReducer, in the strict mode that runs each action twice", () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  let dispatch;
  function Table() {
    const [state, send] = useReducer(gameReducer, english, createGameState);
    dispatch = send;
    return summaryOf(state);
  }
  const page = document.createElement('div');
  act(() => createRoot(page).render(createElement(StrictMode, null, createElement(Table))));
  for (const action of ACTIONS) act(() => dispatch(action));
  expect(page.textContent).toBe(EXPECTED);
});

test('Redux Toolkit with its checks on, as a reducer and in a slice', () => {
  const start = createGameState(english);
  const table = createSlice({
    name: 'table',
    initialState: { game: start },
    reducers: {
      act(draft, { payload }) {
        draft.game = gameReducer(draft.game, payload);
      },
    },
  });
  const check = { warnAfter: Infinity };
  const store = configureStore({
    reducer: { game: (state = start, action) => gameReducer(state, action), table: table.reducer },
    middleware: (usual) => usual({ immutableCheck: check, serializableCheck: check }),
  });
  for (const action of ACTIONS) [action, table.actions.act(action)].forEach(store.dispatch);
  const { game, table: inSlice } = store.getState();
  expect([game, inSlice.game].map(summaryOf)).toEqual([EXPECTED, EXPECTED]);
});

test('Zustand with Immer and persist, reloaded between any two actions', () => {
  const kitchen = variantFromJSON({ extends: 'english', movement: { flyingKings: true } });
  const table = (set) => ({
    game: createGameState(kitchen),
    dispatch: (action) => set((draft) => void (draft.game = gameReducer(draft.game, action))),
  });
  const storage = createJSONStorage(() => window.localStorage);
  const open = () => createStore(persist(immer(table), { name: 'table', storage }));
  const heard = vi.fn();
  for (const action of ACTIONS) {
    const store = open();
    store.subscribe(heard);
    store.getState().dispatch(action);
  }
  expect([summaryOf(open().getState().game), heard.mock.calls.length]).toEqual([EXPECTED, 6]);
  open().getState().dispatch({ type: 'redo' });
  expect(open().getState().game.history.at(-1).text).toBe('15x22');
});
