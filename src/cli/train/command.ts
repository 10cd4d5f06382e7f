import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { counted } from '../../plumbing/text.js';
import { mustBeText } from '../../plumbing/checks.js';
import { weightsFor } from '../../weights/index.js';
import { defineCommand, refuseOperands } from '../command.js';
import { EXIT, UsageError } from '../exit.js';
import { type Argument, wholeNumber } from '../flags.js';
import { formatScore } from '../match/score.js';
import { takeVariant } from '../set-up.js';
import { OUTPUT_FILE, THREADS, VARIANT } from '../shared-flags.js';
import { onInterrupt } from '../signals.js';
import { WEIGHTS, weightsIn } from '../weights-files.js';
import { TrainingSession } from './session.js';
import { TRIAL_NODES } from './worker.js';

const MINUTES: Argument<number> = {
  name: 'N',
  read(flag, text) {
    const minutes = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
    if (minutes > 0) return minutes;
    throw new UsageError(mustBeText(flag, 'a number above 0', text));
  },
};

export const trainCommand = defineCommand({
  name: 'train',
  operands: ['VARIANT --out FILE'],
  summary: 'Learn weights for the search by self-play',
  details:
    'If FILE exists, training goes on from it. Ctrl-C stops it, and keeps what it has learnt.',
  examples: ['train zamma --minutes 10 --out zamma.weights'],
  flags: {
    ...VARIANT,
    minutes: { takes: MINUTES, default: '10', description: 'How long to train' },
    out: { ...OUTPUT_FILE, description: 'Save the weights here' },
    weights: { ...WEIGHTS.weights, description: 'Start a new FILE from these weights' },
    ...THREADS,
    games: {
      takes: wholeNumber(2),
      default: '200',
      description: 'The games to play at the end, against the first weights',
    },
  },
  inputs: (_, flags) => [flags.weights],
  async run(operands, flags, terminal) {
    const [variant, rest] = takeVariant(operands, flags);
    refuseOperands(rest, '; give the time as --minutes');
    const { out, minutes, threads = availableParallelism() } = flags;
    if (out === undefined) throw new UsageError('give --out');
    const resumes = existsSync(out) && statSync(out).size > 0;
    if (resumes && flags.weights !== undefined) {
      throw new UsageError(`${out} would be lost: leave out --weights to go on from it`);
    }
    const first = (await weightsIn(resumes ? out : flags.weights, variant)) ?? weightsFor(variant);
    const session = new TrainingSession(first, out, threads, terminal);

    let exitCode: number = EXIT.success;
    const controller = new AbortController();
    const { signal } = controller;
    const stopListening = onInterrupt((code) => {
      exitCode = code;
      controller.abort();
    });
    try {
      await session.train(signal, 60_000 * minutes);
      const games = `${counted(session.games, 'game')} played, ${session.weights.games} in all`;
      await terminal.print(`${out}: ${variant.name}, ${games}`);
      if (signal.aborted) return exitCode;
      const score = await session.test(signal, flags.games);
      if (score.wins + score.draws + score.losses === 0) return exitCode;
      await terminal.print(
        `Against the first weights, at ${TRIAL_NODES} nodes a move: ${formatScore(score)}`,
      );
      return exitCode;
    } finally {
      stopListening();
    }
  },
});
