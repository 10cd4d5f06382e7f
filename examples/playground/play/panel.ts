import type { Game, GameTree, TreeNode } from 'draughtskit';
import { button, field, onChosen, write } from '../page.js';
import { drawCountText, outcomeText, sideName } from '../wording.js';
import type { Desk } from '../work/desk.js';
import { NO_CLOCK, type Work } from '../work/work.js';
import { endOf, hasWrittenResult, moveToTakeBack } from './line.js';
import type { Referee } from './referee.js';

function statusText(tree: GameTree, shown: TreeNode, { human, awaited }: Work): string {
  const end = endOf(tree);
  const { turn } = end.position;
  if (shown !== end) {
    const isInGame = !shown.parent || tree.mainLine().includes(shown);
    return `This is ${isInGame ? 'an earlier position' : 'a variation'}`;
  }
  if (tree.outcome) return outcomeText(tree.outcome, (tree.resultNode ?? end).position);
  if (awaited !== undefined) return 'The computer is thinking…';
  return human === turn ? 'Your move' : `${sideName(turn)} to move`;
}

/** The Play panel: its settings, and all that it shows but the clocks. */
export function wirePlayPanel(desk: Desk, referee: Referee): void {
  const showHuman = onChosen('human', (value) => {
    const human = value as Work['human'];
    const { tree, node } = desk.viewer;
    desk.change({ human, bottom: desk.sideOf(human), awaited: undefined });
    if (referee.live || node === endOf(tree!)) referee.askIfDue();
  });
  const showLevel = onChosen('level', (level) => {
    desk.change({ level: Number(level) });
  });
  const showTimeControl = onChosen('time-control', (timeControl) => {
    desk.change({ timeControl });
    referee.setClocks();
  });

  function drawSettings({ human, level, timeControl, timing }: Work, isTimed: boolean): void {
    showHuman(human);
    showLevel(`${level}`);
    showTimeControl(timeControl);
    field('level').disabled = human === 'both';
    const inUse = isTimed ? timing?.live.timeControl : NO_CLOCK;
    write('clock-note', inUse === timeControl ? '' : 'This choice of clock is for the next game.');
  }

  function drawButtons(tree: GameTree, game: Game, isAtEnd: boolean): void {
    const { human, awaited } = desk.work;
    const isOver = tree.outcome !== null;
    button('return').hidden = isAtEnd;
    button('prompt').hidden = !isAtEnd || !referee.isComputersTurn || awaited !== undefined;
    button('take-back').disabled = !moveToTakeBack(tree, human) && !hasWrittenResult(tree);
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
    const end = endOf(tree);
    const game = end.toGame();
    const isTimed = referee.live !== undefined;
    // A game against the clock goes on only from its end.
    const isClosed =
      node === end ? tree.outcome : node.toGame().outcome || (isTimed && !tree.outcome);
    viewer.movable = isClosed ? 'none' : work.human;
    viewer.premoves = work.awaited === node.path;
    write('status', statusText(tree, node, work));
    write('draw-count', tree.outcome || node !== end ? '' : drawCountText(game.drawCounts));
    drawSettings(work, isTimed);
    drawButtons(tree, game, node === end);
  });
}
