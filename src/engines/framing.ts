import { DraughtsError } from '../core/index.js';

/** Cuts a stream of text into messages, however it arrives. */
export class Framing {
  private rest = '';

  constructor(
    private readonly terminator: string,
    private readonly maxLength: number,
  ) {}

  /** The messages that this text completes. Throws `engine-protocol` once it reaches one that is too long. */
  *push(text: string): Generator<string> {
    const messages = (this.rest + text).split(this.terminator);
    this.rest = messages.pop()!;
    for (const message of messages) yield this.checked(message);
    this.checked(this.rest);
  }

  private checked(message: string): string {
    if (message.length <= this.maxLength) return message;
    this.rest = '';
    throw new DraughtsError(
      'engine-protocol',
      `The other side sent a message of over ${this.maxLength} characters`,
    );
  }
}
