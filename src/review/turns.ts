import { followsSetup } from '../common/nodes.js';
import { forLastMover } from '../common/scores.js';
import {
  type Color,
  type Game,
  type Move,
  type Position,
  sameMove,
  type TreeNode,
} from '../core/index.js';
import { lastOf } from '../plumbing/lists.js';
import { type Analyst, type Finding, movesBut } from './analyst.js';
import { startsOf } from './input.js';
import { faultOf, type Swing } from './verdicts.js';

/** The effort of a second look. */
const DEEPER = 3;
const RIVALS_PLAYED_OUT = 2;

/** Where the game ends, or breaks off for a set-up. */
class End {
  /** For the side to move. */
  score = 0;
  private isDeep = false;

  constructor(
    private readonly node: TreeNode,
    private readonly analyst: Analyst,
  ) {}

  async search(effort: number): Promise<void> {
    this.score = (await this.analyst.best(this.node.toGame(), effort)).score;
  }

  async deepen(): Promise<void> {
    if (!this.isDeep) await this.search(DEEPER);
    this.isDeep = true;
  }
}

/**
 * A move of the game. It is worth what the position after it is worth, and so has the benefit of
 * hindsight; the position before it is worth that or its best rival, whichever is more.
 */
export class Turn implements Swing {
  readonly color: Color;
  readonly isChosen: boolean;
  /** The mover's, before the move. */
  score = 0;
  isChecked = false;
  /** What the search liked best. After a second look, it is never the move that was played. */
  private found: Finding | undefined;
  private isDeep = false;

  constructor(
    readonly node: TreeNode,
    private readonly start: Game | Position,
    readonly next: Turn | End,
    private readonly analyst: Analyst,
  ) {
    this.color = node.before!.turn;
    this.isChosen = node.before!.legalMoves().length > 1;
  }

  /** The mover's, after the move. */
  get playedScore(): number {
    return forLastMover(this.next.score);
  }

  get before(): number {
    return this.analyst.chancesOf(this.score);
  }

  get after(): number {
    return this.analyst.chancesOf(this.playedScore);
  }

  /** Another move's line, if that scores more. */
  get better(): Finding | undefined {
    const { found, node } = this;
    const isOther = found && !sameMove(found.line[0]!, node.move!);
    return isOther && found.score > this.playedScore ? found : undefined;
  }

  /** Whether it looks like a fault. The search may have liked the move itself, and been wrong. */
  get isSuspect(): boolean {
    const { color, isChosen, found, after } = this;
    return (
      !!found && !!faultOf({ color, isChosen, before: this.analyst.chancesOf(found.score), after })
    );
  }

  async search(): Promise<void> {
    if (this.isChosen) this.found = await this.analyst.best(this.start, 1);
    this.update();
  }

  /**
   * Searches deeper before the move and after it. The game has played out the move, so a rival that
   * still looks better is played out too: it may only lose further off.
   */
  async check(): Promise<void> {
    await this.next.deepen();
    await this.deepen();
    const tried: Move[] = [];
    while (this.isSuspect && tried.length < RIVALS_PLAYED_OUT) {
      const rival = this.found!.line[0]!;
      if (tried.some((move) => sameMove(move, rival))) break;
      tried.push(rival);
      await this.analyst.playOut(this.start, rival);
      await this.searchRivals();
    }
    this.isChecked = true;
  }

  /** A forced move is worth what follows it, so that is searched instead. */
  async deepen(): Promise<void> {
    if (!this.isDeep) await (this.isChosen ? this.searchRivals() : this.next.deepen());
    this.isDeep = true;
    this.update();
  }

  /** To be called when a later score has changed. */
  update(): void {
    this.score = this.better?.score ?? this.playedScore;
  }

  private async searchRivals(): Promise<void> {
    const { start } = this;
    this.found = await this.analyst.best(start, DEEPER, movesBut(start, [this.node.move!]));
  }
}

/**
 * Scores a line from its last move back, so that each search finds what came later in the table.
 * Every fault has had a second look, and so has the move that `singleOut` picks.
 */
export async function scoreTurns(
  nodes: readonly TreeNode[],
  analyst: Analyst,
  singleOut: (turns: readonly Turn[]) => Turn | undefined,
): Promise<Turn[]> {
  const starts = startsOf(nodes);
  /** The game's last move first. */
  const turns: Turn[] = [];
  const inOrder = (): Turn[] => [...turns].reverse();
  for (const node of [...nodes].reverse()) {
    let next: Turn | End | undefined = lastOf(turns);
    if (!next || followsSetup(next.node)) await (next = new End(node, analyst)).search(1);
    const turn = new Turn(node, starts.get(node)!, next, analyst);
    await turn.search();
    const isLast = turns.push(turn) === nodes.length;
    await checkAll(turns, () => (isLast ? singleOut(inOrder()) : undefined));
    analyst.report(turns.length, nodes.length);
  }
  return inOrder();
}

/**
 * A second look changes the score of the next choice in the game, and all the scores before that,
 * and so may raise new doubts. The turns that come later in the game stay settled.
 */
async function checkAll(turns: readonly Turn[], singleOut: () => Turn | undefined): Promise<void> {
  for (let settled = turns.length - 1; ;) {
    const doubtful = [...turns.slice(settled).filter(({ isSuspect }) => isSuspect), singleOut()];
    const unchecked = doubtful.find((turn) => turn?.isChecked === false);
    if (!unchecked) return;
    await unchecked.check();
    settled = Math.max(0, Math.min(settled, turns.lastIndexOf(unchecked) - 1));
    while (settled > 0 && !turns[settled]!.isChosen) settled--;
    for (const turn of turns.slice(settled)) turn.update();
  }
}
