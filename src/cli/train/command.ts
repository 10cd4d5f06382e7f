import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { counted } from '../../plumbing/text.js';
import { mustBeText } from '../../plumbing/checks.js';
import { loadWeights, type Weights } from '../../search/index.js';
import { weightsFor } from '../../weights/index.js';
import { defineCommand, refuseOperands } from '../command.js';
import { EXIT, UsageError } from '../exit.js';
import { type Argument, wholeNumber } from '../flags.js';
import { formatScore } from '../match/score.js';
import { Output, OUTPUT } from '../output.js';
import { takeVariant } from '../set-up.js';
import { THREADS, VARIANT } from '../shared-flags.js';
import { onInterrupt } from '../signals.js';
import { WEIGHTS, weightsIn } from '../stored-files.js';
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

async function runSession(
  session: TrainingSession,
  minutes: number,
  trials: number,
): Promise<number> {
  const { output, variant } = session;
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
    output.tell(`${output.name}: ${variant.name}, ${games}`);
    if (signal.aborted) return exitCode;
    const score = await session.test(signal, trials);
    if (score.wins + score.draws + score.losses === 0) return exitCode;
    output.tell(`Against the first weights, at ${TRIAL_NODES} nodes a move: ${formatScore(score)}`);
    return exitCode;
  } finally {
    stopListening();
  }
}

export const trainCommand = defineCommand({
  name: 'train',
  operands: ['VARIANT --out FILE'],
  summary: 'Learn weights for the search by self-play',
  details:
    'Training goes on from the weights in FILE, if any. Ctrl-C stops it, and keeps what it has learnt.',
  examples: ['train zamma --minutes 10 --out zamma.weights'],
  flags: {
    ...VARIANT,
    minutes: { takes: MINUTES, default: '10', description: 'How long to train' },
    ...OUTPUT,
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
    let resumed: Weights | undefined;
    async function goOnFrom(file: string): Promise<void> {
      resumed = loadWeights(variant, await readFile(file));
      if (flags.weights === undefined) return;
      throw new Error(
        'its weights would be lost, unless you leave out --weights to go on from them',
      );
    }
    return Output.during(flags, { isBinary: true, goOnFrom }, terminal, async (output) => {
      const first = resumed ?? (await weightsIn(flags.weights, variant)) ?? weightsFor(variant);
      return runSession(
        new TrainingSession(first, output, threads, terminal),
        minutes,
        flags.games,
      );
    });
  },
});
