import type { GameTree, PdnChunk } from '../../core/index.js';
import type { ListedGame } from './games.js';
import type { ViewerPlace } from './types.js';

export type Source = GameTree | PdnChunk;

/** A game, from 1, and the path of a node in it. */
interface Place {
  readonly game: number;
  readonly path: string;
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
  /** Rises whenever a tree may have changed. */
  readonly revision: number;
  /** Whether the moves are playing by themselves, and whether those of new games will. */
  readonly isPlaying: boolean;
  readonly autoplays: boolean;
}

export type Action =
  | { type: 'progress'; count: number }
  | { type: 'load'; source: Source; games: readonly ListedGame[]; isTree: boolean }
  | { type: 'set-source'; source: Source | undefined }
  | { type: 'set-game'; game: number }
  | { type: 'set-path'; path: string }
  | { type: 'set-autoplay'; isOn: boolean }
  | { type: 'refresh' }
  | { type: 'choose-game'; game: number }
  | { type: 'go'; path: string }
  | { type: 'toggle-play' }
  | { type: 'tick' };

export const INITIAL_STATE: ViewerState = {
  games: [],
  source: undefined,
  progress: undefined,
  asked: { game: 1, path: '' },
  visited: {},
  revision: 0,
  isPlaying: false,
  autoplays: false,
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

export function pdnOf({ games }: ViewerState): string {
  return games.map((game) => game.toPdn()).join('\n');
}

/** The next state. */
export function update(state: ViewerState, action: Action): ViewerState {
  const { asked, visited, revision } = state;
  switch (action.type) {
    case 'progress':
      return { ...state, progress: action.count };
    case 'load':
      return { ...withGames(state, action), progress: undefined, revision: revision + 1 };
    case 'set-source':
      return { ...state, source: action.source };
    case 'set-game': {
      const path = action.game === gameNumberOf(state) ? visited.path : undefined;
      return { ...state, asked: { ...asked, game: action.game }, visited: { path } };
    }
    case 'set-path':
      return { ...state, asked: { ...asked, path: action.path }, visited: { game: visited.game } };
    case 'set-autoplay':
      return { ...state, autoplays: action.isOn, isPlaying: action.isOn };
    case 'refresh':
      return { ...state, revision: revision + 1 };
    case 'choose-game':
      return { ...state, visited: { game: action.game, path: '' }, isPlaying: state.autoplays };
    case 'go':
      return goTo(state, action.path);
    case 'toggle-play':
      return state.isPlaying ? { ...state, isPlaying: false } : startPlaying(state);
    case 'tick':
      return playOn(state);
  }
}

/** Wherever the reader goes, the moves stop playing by themselves. */
function goTo(state: ViewerState, path: string): ViewerState {
  return { ...state, visited: { ...state.visited, path }, isPlaying: false };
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

/**
 * Where the same source is read under another variant, the edited games stay. The place in a tree
 * is kept too, since React edits a tree by replacing it with a copy.
 */
function withGames(
  state: ViewerState,
  { source, games, isTree }: Extract<Action, { type: 'load' }>,
): ViewerState {
  if (source !== state.source) {
    const visited = isTree ? { path: state.visited.path } : {};
    return { ...state, source, games, visited, isPlaying: state.autoplays };
  }
  const old = state.games;
  return { ...state, games: games.map((game, at) => (old[at]?.isEdited() ? old[at] : game)) };
}
