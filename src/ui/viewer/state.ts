import type { Variant } from '../../core/index.js';
import { type Change, LINE_CHANGES, makeChange } from './changes.js';
import type { ListedGame } from './games.js';
import {
  type Direction,
  type History,
  NO_HISTORY,
  type Step,
  takeStep,
  withStep,
} from './history.js';
import type { Source } from './loader.js';
import type { ViewerPlace } from './types.js';

/** A game, from 1, and the path of a node in it. */
interface Place {
  readonly game: number;
  readonly path: string;
}

interface LastEdit {
  readonly kind: Change['kind'];
  readonly path: string;
  /** Whether it took a recorded result off the main line, and left it none. */
  readonly losesResult: boolean;
}

/** All that a viewer knows, but for its settings. Only {@link update} changes it. */
export interface ViewerState {
  /** They stay until all of the next have been read. */
  readonly games: readonly ListedGame[];
  /** What `games` were read from. */
  readonly source: Source | undefined;
  /** How many games of a large file have been read, while that goes on. */
  readonly progress: number | undefined;
  /** Where the app has said to be. It holds for later games too. */
  readonly asked: Place;
  /** Where the reader has gone since. */
  readonly visited: { readonly [Part in keyof Place]?: Place[Part] | undefined };
  /** Whether the moves are playing by themselves, and whether those of new games will. */
  readonly isPlaying: boolean;
  readonly autoplays: boolean;
  readonly histories: ReadonlyMap<ListedGame, History>;
  /** The reader's last edit, until they do something else. */
  readonly lastEdit: LastEdit | undefined;
}

export type Action =
  | { type: 'progress'; count: number }
  | { type: 'load'; source: Source; games: readonly ListedGame[]; isTree: boolean }
  | { type: 'set-source'; source: Source | undefined }
  | { type: 'set-game'; game: number }
  | { type: 'set-path'; path: string }
  | { type: 'set-autoplay'; isOn: boolean }
  | { type: 'choose-game'; game: number }
  | { type: 'go'; path: string }
  | { type: 'toggle-play' }
  | { type: 'tick' }
  | { type: 'change'; change: Change }
  | { type: 'add-step'; game: ListedGame; step: Step }
  | { type: Direction };

/** A run of these at one node is undone as one. */
const GRADUAL: readonly Change['kind'][] = ['comments', 'commentsBefore', 'result'];

export const INITIAL_STATE: ViewerState = {
  games: [],
  source: undefined,
  progress: undefined,
  asked: { game: 1, path: '' },
  visited: {},
  isPlaying: false,
  autoplays: false,
  histories: /* @__PURE__ */ new Map(),
  lastEdit: undefined,
};

/** The game shown: the first, if the one that is wanted is not there. */
export function gameNumberOf({ games, asked, visited }: ViewerState): number {
  const wanted = visited.game ?? asked.game;
  return wanted <= games.length ? wanted : 1;
}

export function gameOf(state: ViewerState): ListedGame | undefined {
  return state.games[gameNumberOf(state) - 1];
}

/** A path that the tree does not have gives its root. */
export function placeOf(state: ViewerState): ViewerPlace {
  const tree = gameOf(state)?.open();
  const node = tree?.nodeAt(state.visited.path ?? state.asked.path);
  return { tree, node: node ?? tree?.root };
}

export function historyOf(state: ViewerState): History {
  const game = gameOf(state);
  return (game && state.histories.get(game)) ?? NO_HISTORY;
}

export function pdnOf({ games }: Pick<ViewerState, 'games'>, confirmed?: Variant): string {
  return games.map((game) => game.toPdn(confirmed)).join('\n');
}

/** The next state. Trees are edited in place, since the app may hold them. */
export function update(state: ViewerState, action: Action): ViewerState {
  const { asked, visited } = state;
  switch (action.type) {
    case 'progress':
      return { ...state, progress: action.count };
    case 'load':
      return { ...withGames(state, action), progress: undefined };
    case 'set-source':
      return { ...state, source: action.source };
    case 'set-game': {
      const next = { ...state, asked: { ...asked, game: action.game } };
      if (action.game === gameNumberOf(state)) return { ...next, visited: { path: visited.path } };
      return { ...next, visited: {}, lastEdit: undefined, isPlaying: state.autoplays };
    }
    case 'set-path':
      return { ...state, asked: { ...asked, path: action.path }, visited: { game: visited.game } };
    case 'set-autoplay':
      return { ...state, autoplays: action.isOn, isPlaying: action.isOn };
    case 'choose-game':
      return {
        ...goTo({ ...state, visited: { game: action.game } }, ''),
        isPlaying: state.autoplays,
      };
    case 'go':
      return goTo(state, action.path);
    case 'toggle-play':
      return state.isPlaying ? { ...state, isPlaying: false } : startPlaying(state);
    case 'tick':
      return playOn(state);
    case 'change':
      return edit(state, action.change);
    case 'add-step': {
      const history = withStep(state.histories.get(action.game) ?? NO_HISTORY, action.step);
      const histories = new Map(state.histories).set(action.game, history);
      return { ...state, histories, lastEdit: undefined };
    }
    case 'undo':
    case 'redo':
      return retrace(state, action.type);
  }
}

/** Wherever the reader goes, the moves stop playing by themselves. */
function goTo(state: ViewerState, path: string): ViewerState {
  return { ...state, visited: { ...state.visited, path }, isPlaying: false, lastEdit: undefined };
}

/** At the end of a line, the game starts again. */
function startPlaying(state: ViewerState): ViewerState {
  const { node } = placeOf(state);
  const isAtEnd = node?.parent && node.children.length === 0;
  return isAtEnd ? { ...goTo(state, ''), isPlaying: true } : playOn(state);
}

function playOn(state: ViewerState): ViewerState {
  const next = placeOf(state).node?.children[0];
  if (!next) return { ...state, isPlaying: false };
  return { ...goTo(state, next.path), isPlaying: next.children.length > 0 };
}

function edit(state: ViewerState, change: Change): ViewerState {
  const { tree, node } = placeOf(state);
  if (!tree || !node) return state;
  const { kind } = change;
  const { lastEdit } = state;
  const goesOn = GRADUAL.includes(kind) && lastEdit?.kind === kind && lastEdit.path === node.path;
  // The whole run is made again as one change.
  const before = goesOn ? takeStep(tree, historyOf(state), 'undo') : historyOf(state);
  const hadResult = tree.resultNode !== undefined;
  const made = makeChange(tree, node, change, before.resultFollows);
  const { path, undo, resultFollows = before.resultFollows } = made;
  if (!undo) return path === node.path ? state : goTo(state, path);
  const history = withStep({ ...before, resultFollows }, { edit: undo, from: path, to: node.path });
  const losesResult = kind in LINE_CHANGES && hadResult && !tree.resultNode;
  return { ...edited(state, path, history), lastEdit: { kind, path, losesResult } };
}

function retrace(state: ViewerState, direction: Direction): ViewerState {
  const history = historyOf(state);
  const step = history[direction].at(-1);
  return step ? edited(state, step.to, takeStep(placeOf(state).tree!, history, direction)) : state;
}

function edited(state: ViewerState, path: string, history: History): ViewerState {
  const histories = new Map(state.histories).set(gameOf(state)!, history);
  return { ...goTo(state, path), histories };
}

/**
 * Where the same source is read under another variant, the edited games stay. React edits a tree by
 * replacing it with a copy, so another tree keeps the place, and an exact copy keeps the history too.
 */
function withGames(
  state: ViewerState,
  { source, games, isTree }: Extract<Action, { type: 'load' }>,
): ViewerState {
  const { games: old, visited, autoplays } = state;
  if (source === state.source) {
    const kept = games.map((game, at) => (old[at]?.isEdited() ? old[at] : game));
    return { ...state, games: kept, lastEdit: undefined };
  }
  const next = { ...state, source, games, visited: isTree ? { path: visited.path } : {} };
  const history = historyOf(state);
  const isCopy = isTree && history !== NO_HISTORY && games[0]!.toPdn() === gameOf(state)!.toPdn();
  if (isCopy) return { ...next, histories: new Map([[games[0]!, history]]) };
  return { ...next, histories: new Map(), lastEdit: undefined, isPlaying: autoplays };
}
