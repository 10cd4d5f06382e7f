import type { Gait, WordGait } from './gait.js';
import type { State } from './state.js';

// Shifting a word by a direction's distance tells each of its squares at once what stands next
// to it. The bits shifted in come from the word above or below: `<< -n` is `<< (32 - n)`.

/**
 * Marks, in each word, the side to move's men or kings that may be able to jump, and returns
 * whether there are any. Every piece that can jump is marked; the route walker has the last word.
 */
export function markJumpers(gait: Gait, state: State, areKings: boolean): boolean {
  let any = 0;
  let word = state.first;
  for (
    let plan: WordGait | undefined = gait.first;
    plan !== undefined;
    plan = plan.above, word = word.above
  ) {
    const { own, enemy, above, below } = word;
    const empty = ~(own | enemy);
    const enemyAbove = above.enemy;
    const enemyBelow = below.enemy;
    const emptyAbove = ~(above.own | enemyAbove);
    const emptyBelow = ~(below.own | enemyBelow);
    let takeOffs = gait.jumpsByShifts ? 0 : -1;
    for (let axis = plan.jumps; axis !== undefined; axis = axis.next) {
      const step = axis.distance;
      const jump = step << 1;
      takeOffs |=
        (axis.up &
          ((enemy >>> step) | (enemyAbove << -step)) &
          ((empty >>> jump) | (emptyAbove << -jump))) |
        (axis.down &
          ((enemy << step) | (enemyBelow >>> -step)) &
          ((empty << jump) | (emptyBelow >>> -jump)));
    }
    const jumpers = takeOffs & own & (areKings ? word.kings : ~word.kings);
    word.jumpers = areKings ? word.jumpers | jumpers : jumpers;
    if (!areKings) word.takeOffs = takeOffs;
    any |= jumpers;
  }
  return any !== 0;
}
