import { formatMove, type Game } from '../core/index.js';
import { defineCommand } from './command.js';
import { EXIT, UsageError } from './exit.js';
import { type Answer, answerEachFen, MAX_LINE_LENGTH, printAnswer } from './fen-list.js';
import { gameFrom, POSITION_HELP, positionInputs, setUp, statusOf, takeVariant } from './set-up.js';
import { JSON_OUTPUT, POSITION, WRITING_MOVES } from './shared-flags.js';

function legalMovesOf(game: Game, fullRoute: boolean, json: boolean): Answer {
  const { variant, position, turn, outcome } = game;
  const moves = [...game.legalMoves()]
    .sort((a, b) => a.from - b.from || a.to - b.to)
    .map((move) => ({ text: formatMove(position, move, { fullRoute }), ...move }));
  if (json) {
    const fen = game.toFen();
    return { lines: [JSON.stringify({ variant: variant.id, fen, turn, outcome, moves })] };
  }
  if (outcome) return { lines: [], remark: `No moves: ${statusOf(game)}` };
  return { lines: moves.map((move) => move.text) };
}

export const movesCommand = defineCommand({
  name: 'moves',
  operands: ['VARIANT [MOVE...]'],
  summary: 'List the legal moves, after playing any that are given',
  details: `${POSITION_HELP}
--fen - takes many FENs, one to a line of at most ${MAX_LINE_LENGTH} characters, and answers each as it
comes. With --json an answer is one line. In plain text it ends with an empty line, except that the
first answer's end waits for a second FEN; so a program that waits for it needs --batch or --json.`,
  examples: [
    'moves english 11-15 23-19',
    'moves international --fen W:WK4:B13,20,32,37 --json',
    'moves english --fen - --batch < positions.txt',
  ],
  flags: {
    ...POSITION,
    batch: { description: 'With --fen -, end every answer at once, even the first' },
    ...WRITING_MOVES,
    ...JSON_OUTPUT,
  },
  inputs: positionInputs,
  async run(operands, flags, terminal) {
    const [variant, moves] = takeVariant(operands, flags);
    const answer = (game: Game): Answer => legalMovesOf(game, flags['full-route'], flags.json);
    if (flags.fen === '-') {
      // The FENs take all of standard input, which leaves no moves there.
      const played = moves.filter((move) => move !== '-');
      return answerEachFen((fen) => answer(gameFrom(variant, fen, played)), flags, terminal);
    }
    if (flags.batch) throw new UsageError('--batch goes with --fen -');
    await printAnswer(answer(await setUp(variant, moves, flags, terminal)), terminal);
    return EXIT.success;
  },
});
