import type { Game, GameTree, TreeNode } from 'draughtskit';
import { button, field, onChosen, write } from '../page.js';
import { drawCountText, outcomeText, sideName } from '../wording.js';
import type { Desk } from '../work/desk.js';
import { NO_CLOCK, type Work } from '../work/work.js';
import { hasWrittenResult, moveToTakeBack } from './line.js';
import type { Referee } from './referee.js';

function statusText(
  tree: GameTree,
  shown: TreeNode,
  { head, outcome }: Referee,
  work: Work,
): string {
  const { human, awaited } = work;
  const { turn } = head.position;
  if (shown !== head) {
    if (shown.parent && !tree.mainLine().includes(shown)) return 'This is a variation';
    return `This is ${shown.ply < head.ply ? 'an earlier' : 'a later'} position`;
  }
  if (outcome) return outcomeText(outcome, (tree.resultNode ?? head).position);
  if (awaited !== undefined) return 'The computer is thinking…';
  return human === turn ? 'Your move' : `${sideName(turn)} to move`;
}

/** The Play panel: its settings, and all that it shows but the clocks. */
export function wirePlayPanel(desk: Desk, referee: Referee): void {
  const showHuman = onChosen('human', (value) => {
    const human = value as Work['human'];
    const { node } = desk.viewer;
    desk.change({ human, bottom: desk.sideOf(human), awaited: undefined });
    if (referee.live || node === referee.head) referee.askIfDue();
  });
  const showLevel = onChosen('level', (level) => {
    desk.change({ level: Number(level) });
  });
  const showTimeControl = onChosen('time-control', (timeControl) => {
    desk.change({ timeControl });
    referee.setClocks();
  });

  function drawSettings({ human, level, timeControl }: Work): void {
    showHuman(human);
    showLevel(`${level}`);
    showTimeControl(timeControl);
    field('level').disabled = human === 'both';
    const inUse = referee.live ? referee.timing.timeControl : NO_CLOCK;
    write('clock-note', inUse === timeControl ? '' : 'This choice of clock is for the next game.');
  }

  function drawButtons(tree: GameTree, game: Game, isAtEnd: boolean): void {
    const { human, awaited } = desk.work;
    const isOver = referee.outcome !== null;
    button('return').hidden = isAtEnd;
    button('prompt').hidden = !isAtEnd || !referee.isComputersTurn || awaited !== undefined;
    button('take-back').disabled = !moveToTakeBack(referee.head, human) && !hasWrittenResult(tree);
    button('draw').hidden = isOver || (human !== 'both' && !game.canClaimDraw);
    write('draw', game.canClaimDraw ? 'Claim a draw' : 'Draw');
    button('resign').hidden = isOver;
    button('review-played').hidden = !isOver || tree.root.children.length === 0;
  }

  desk.onChange(() => {
    const { viewer, work } = desk;
    const { tree, node } = viewer;
    if (work.mode !== 'play') viewer.movable = undefined;
    if (work.mode !== 'play' || !tree || !node) return;
    const { head, outcome } = referee;
    const game = head.toGame();
    const isClosed = node === head ? outcome : node.toGame().outcome;
    viewer.movable = isClosed ? 'none' : work.human;
    viewer.premoves = work.awaited === node.path;
    write('status', statusText(tree, node, referee, work));
    write('draw-count', outcome || node !== head ? '' : drawCountText(game.drawCounts));
    drawSettings(work);
    drawButtons(tree, game, node === head);
  });
}
