import { type GameTree, type Outcome, treeFromGame } from '../core/index.js';
import { lastOf } from '../plumbing/lists.js';
import { Clock } from './clock.js';
import { endedOnBoard, type LiveState } from './state.js';

/** The tags that are stated afresh, however the game's own spell them. */
const LIVE_TAG = /^(?:TimeControl(?:White|Black)?|TimeDelay|Termination)$/i;

/** The game, with its time control, each move's clock and how it ended. */
export function treeOf(state: LiveState): GameTree {
  const game = state.game.clone();
  const own = Object.entries(game.tags).filter(([name]) => !LIVE_TAG.test(name));
  const Termination = terminationOf(game.outcome);
  const hasResult = own.some(([name]) => /^Result$/i.test(name));
  game.tags = {
    ...Object.fromEntries(own),
    ...(!hasResult && { Result: '*' }),
    ...timeTags(state),
    Termination,
  };
  const tree = treeFromGame(game);
  // A tree drops the reason along with a Result tag that play has outdated.
  tree.tags = { ...tree.tags, Termination };
  addClocks(tree, state);
  return tree;
}

/** PDN has no delay, so a tag of our own carries it. */
function timeTags({ settings: { controls, delay }, clock }: LiveState): Record<string, string> {
  const { white, black } = controls;
  return {
    ...(white.text === black.text
      ? { TimeControl: white.text }
      : { TimeControlWhite: white.text, TimeControlBlack: black.text }),
    ...(clock && delay > 0 && { TimeDelay: String(delay / 1000) }),
  };
}

/** PDN takes these from PGN. They are capitalised as lidraughts writes them. */
function terminationOf(outcome: Outcome | null): string {
  if (!outcome) return 'Unterminated';
  if (outcome.reason === 'timeout') return 'Time forfeit';
  if (outcome.reason === 'too-complex') return 'Adjudication';
  return outcome.reason === 'aborted' ? 'Abandoned' : 'Normal';
}

function addClocks(tree: GameTree, { game, settings, firstPly, clock }: LiveState): void {
  const nodes = tree.mainLine().slice(firstPly);
  if (!clock || !nodes[0]) return;
  const replay = new Clock(settings, nodes[0].before!.turn, clock.gifts);
  const last = endedOnBoard(game) ? lastOf(nodes) : undefined;
  nodes.forEach((node, index) => {
    const left = replay.addTurn(clock.turns[index]!, node === last);
    if (left < Infinity) node.clock = left / 1000;
  });
}
