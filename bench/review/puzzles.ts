import { type GameTree, type Move, opponent, sameMove, type TreeNode } from 'draughtskit';
import type { DxpConnection } from 'draughtskit/engines';
import { findPuzzles } from 'draughtskit/review';
import type { Searcher } from 'draughtskit/search';
import { withMobyDam } from '../moby-dam.js';
import { collect, gamesIn, PROOF_NODES, shareOf, TOURNAMENTS } from './corpus.js';

const SOURCES = [
  [
    'international',
    105,
    [...TOURNAMENTS, 'bruno-4th-african-blitz-championship-ouaga', 'lidraughts'],
  ],
  ['english', 50, ['tinsley', 'oca-head', 'playstrategy', 'tricks-traps-and-shots']],
  ['russian', 45, ['ussr1947', 'lidraughts', 'fail-abatsiev']],
] as const;
/** Half a man. */
const MARGIN = 50;
const MOBY_DAM_MILLISECONDS = 200;

function childWith(node: TreeNode, move: Move): TreeNode | undefined {
  return node.children.find((child) => sameMove(child.move!, move));
}

/** At each of the solver's choices, the solution wins by the margin, and no refused move comes near it. */
async function holds(puzzle: GameTree, searcher: Searcher): Promise<boolean> {
  for (const { ply, parent, move } of puzzle.mainLine()) {
    const refused = parent!.position.legalMoves().filter((each) => !childWith(parent!, each));
    if (ply % 2 === 0 || refused.length === 0) continue;
    const scoreOf = async (moves: Move[]): Promise<number> =>
      (await searcher.search(parent!.toGame(), { nodes: PROOF_NODES, moves })).score;
    const own = await scoreOf([move!]);
    if (own < MARGIN || (await scoreOf(refused)) > own - MARGIN) return false;
  }
  return true;
}

/** We play the defence, and resign when the other side has finished or left the tree. */
async function isSolvedBy(connection: DxpConnection, { root }: GameTree): Promise<boolean> {
  const solver = root.position.turn;
  const remote = await connection.requestGame({
    start: root.position,
    color: opponent(solver),
    minutes: 60,
  });
  let node: TreeNode | undefined = root;
  for (let event = await remote.next(); event.type === 'move'; event = await remote.next()) {
    if (node?.children.length) node = childWith(node, event.move);
    const reply = node?.children[0];
    if (reply) remote.play((node = reply).move!);
    else if (!remote.game.outcome) remote.end({ winner: solver, reason: 'resignation' });
  }
  return node?.children.length === 0;
}

export async function puzzles(): Promise<void> {
  const verdicts: boolean[] = [];
  for (const [folder, count, files] of SOURCES) {
    let games = 0;
    const found = await collect(
      gamesIn(folder, files),
      (game, searcher) => (games++, findPuzzles(game, { searcher })),
      count,
    );
    const held = await collect(found, async (puzzle, searcher) => [await holds(puzzle, searcher)]);
    verdicts.push(...held);
    console.log(`Puzzles from about ${games} ${folder} games that hold: ${shareOf(held, Boolean)}`);
    if (folder !== 'international' || !process.env.MOBY_DAM) continue;
    const solved = await withMobyDam(MOBY_DAM_MILLISECONDS, async (connection) => {
      const results: boolean[] = [];
      for (const puzzle of found) results.push(await isSolvedBy(connection, puzzle));
      return results;
    });
    console.log(`Moby Dam solves them the same way: ${shareOf(solved, Boolean)}`);
  }
  console.log(`All puzzles that hold: ${shareOf(verdicts, Boolean)}`);
}
