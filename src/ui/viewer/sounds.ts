import type { Move } from '../../core/index.js';

const MOVE_HZ = 260;
const CAPTURE_HZ = 420;
const KNOCK_SECONDS = 0.08;
const MOST_KNOCKS = 6;

/** One for the page, since a browser allows only a few. */
let context: AudioContext | undefined;
/** All the last move's knocks go through it. */
let output: GainNode | undefined;

/** A tone that falls and dies at once, as wood on wood does. */
function knock(into: AudioNode, at: number, frequency: number): void {
  const audio = into.context;
  const tone = new OscillatorNode(audio, { type: 'triangle' });
  const volume = new GainNode(audio);
  const end = at + KNOCK_SECONDS;
  tone.frequency.setValueAtTime(frequency, at).exponentialRampToValueAtTime(frequency / 2, end);
  volume.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(into);
  tone.start(at);
  tone.stop(end);
}

/** One knock for a move, and a higher one for each piece that it takes. */
export function playSound({ captures }: Move): void {
  // A browser holds sounds back until the page is first used, and would then play them all at once.
  const { userActivation } = navigator as Partial<Navigator>;
  if (typeof AudioContext === 'undefined' || userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // Safari's state is `interrupted` after a call or a locked screen. While that lasts, knocks would pile up.
  if (context.state !== 'running') {
    output?.disconnect();
    context.resume().catch(() => undefined);
  }
  output = new GainNode(context);
  output.connect(context.destination);
  const count = Math.min(MOST_KNOCKS, captures.length || 1);
  for (let index = 0; index < count; index++) {
    const at = context.currentTime + 1.5 * KNOCK_SECONDS * index;
    knock(output, at, captures.length > 0 ? CAPTURE_HZ : MOVE_HZ);
  }
}
