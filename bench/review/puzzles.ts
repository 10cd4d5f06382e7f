import { type GameTree, type Move, opponent, sameMove, type TreeNode } from 'draughtskit';
import type { DxpConnection } from 'draughtskit/engines';
import { findPuzzles } from 'draughtskit/review';
import type { Searcher } from 'draughtskit/search';
import { withMobyDam } from '../moby-dam.js';
import { collect, gamesIn, PROOF_NODES, shareOf, TOURNAMENTS } from './corpus.js';

const SOURCES = [
  [
    'international',
    100,
    [...TOURNAMENTS, 'bruno-4th-african-blitz-championship-ouaga', 'lidraughts'],
  ],
  ['english', 50, ['tinsley', 'oca-head', 'playstrategy', 'tricks-traps-and-shots']],
  ['russian', 50, ['ussr1947', 'lidraughts', 'fail-abatsiev']],
] as const;
/** Half a man. */
const MARGIN = 50;
const MOBY_DAM_MILLISECONDS = 200;

function childWith(node: TreeNode, move: Move): TreeNode | undefined {
  return node.children.find((child) => sameMove(child.move!, move));
}

/** The first move wins by the margin and no other comes near it, and each later choice is accepted. */
async function holds({ root }: GameTree, searcher: Searcher): Promise<boolean> {
  const first = root.children[0]!;
  const others = root.position.legalMoves().filter((move) => !sameMove(move, first.move!));
  const search = (node: TreeNode, moves?: Move[]): ReturnType<Searcher['search']> =>
    searcher.search(node.toGame(), { nodes: PROOF_NODES, moves });
  const [own, rival] = [await search(root, [first.move!]), await search(root, others)];
  if (own.score < MARGIN || rival.score > own.score - MARGIN) return false;
  for (let node = first.children[0]; node?.children[0]; node = node.children[0].children[0]) {
    const isChoice = node.position.legalMoves().length > node.children.length;
    if (isChoice && !childWith(node, (await search(node)).move!)) return false;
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
