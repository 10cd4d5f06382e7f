import { type Job, refereeHere, type Reply } from './referee.js';
import { Refused } from './refused.js';

// The process of `refereeApart`. It ends with the server, and not at a signal to their whole group.

function replyFor(error: Error): Reply {
  if (!(error instanceof Refused)) return { fault: String(error.stack) };
  return { refused: [error.status, error.code, error.message, error.more] };
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('message', (job: Job) => {
  void refereeHere(job)
    .then((result): Reply => ({ result }), replyFor)
    // The callback takes the error that comes if the server has gone.
    .then((reply) => process.send!(reply, () => undefined));
});
