import { DraughtsError } from '../core/index.js';
import { counted } from '../plumbing/text.js';
import { EXIT } from './exit.js';
import { linesOf } from './lines.js';
import type { Terminal } from './terminal.js';

export const MAX_LINE_LENGTH = 10_000;

const REST_OF_FEN = /^\s*(?:[,:=]|[-+wbk]{0,2}[a-p]?\d|[wb]\s*(?:$|:\s*[hf+]))/i;
const BOTH_SIDES = /w[^:]{0,999}:\s*b|b[^:]{0,999}:\s*w/i;

export interface Answer {
  /** For standard output. */
  readonly lines: readonly string[];
  /** For standard error, where the answer stands alone. */
  readonly remark?: string;
}

interface Reply extends Answer {
  /** What follows the lines in a list. */
  readonly ending: readonly string[];
  readonly isError: boolean;
}

export async function printAnswer({ lines, remark }: Answer, terminal: Terminal): Promise<void> {
  if (remark) terminal.printError(remark);
  if (lines.length > 0) await terminal.printLines(...lines);
}

/**
 * Answers each FEN of standard input as it comes, and returns the exit code. A lone FEN's answer
 * has no ending, so without `batch` the first ending waits until a second FEN makes it a list.
 */
export async function answerEachFen(
  answer: (fen: string) => Answer,
  { json, batch }: { readonly json: boolean; readonly batch: boolean },
  terminal: Terminal,
): Promise<number> {
  let [line, answers, errors] = [0, 0, 0];
  let owed: readonly string[] = [];
  for await (const [text, next] of linesOf(terminal.stdin, MAX_LINE_LENGTH)) {
    line++;
    if (text.length <= MAX_LINE_LENGTH && text.trim() === '') continue;
    const reply = replyTo([text, next], line, answer, json);
    const mayBeAlone = ++answers === 1 && !batch;
    if (reply.isError) errors++;
    // A list has no remarks, which would fill the pipe of a client that reads only the answers.
    await printAnswer(
      mayBeAlone ? reply : { lines: [...owed, ...reply.lines, ...reply.ending] },
      terminal,
    );
    owed = mayBeAlone ? reply.ending : [];
  }
  if (answers === 0 && !batch) throw new DraughtsError('invalid-fen', 'standard input has no FEN');
  if (errors > 0 && (batch || answers > 1)) {
    terminal.printError(`draughtskit: ${counted(errors, 'error')} in ${counted(answers, 'FEN')}`);
  }
  return errors > 0 ? EXIT.badInput : EXIT.success;
}

/** A line that starts with a square or a separator, and lacks a side, is no FEN of its own. */
function isRestOfFen(line: string): boolean {
  return REST_OF_FEN.test(line) && !BOTH_SIDES.test(line);
}

function replyTo(
  [text, next]: readonly [string, string],
  line: number,
  answer: (fen: string) => Answer,
  json: boolean,
): Reply {
  try {
    if (text.length > MAX_LINE_LENGTH) {
      throw new DraughtsError('invalid-fen', `A line has at most ${MAX_LINE_LENGTH} characters`);
    }
    // The first half may have been answered before this came, since a client may wait for that.
    if (line > 1 && isRestOfFen(text)) {
      const cause = 'This looks like the rest of the FEN above, so any answer to that may be wrong';
      throw new DraughtsError('invalid-fen', `${cause}; put each FEN on one line`);
    }
    const reply = answer(text);
    if (isRestOfFen(next)) {
      throw new DraughtsError('invalid-fen', 'The FEN goes on in the next line; put it on one');
    }
    return { ...reply, ending: json ? [] : [''], isError: false };
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    const { code, message } = error;
    const cause = `line ${line}: ${message}`;
    return {
      lines: json ? [JSON.stringify({ error: { code, message, line } })] : [],
      ending: json ? [] : [`error: ${cause}`, ''],
      remark: `draughtskit: ${cause}`,
      isError: true,
    };
  }
}
