import { type Color, formatMove, type Game } from 'draughtskit';
import type { Offer } from 'draughtskit/live';
import { defaultWords } from 'draughtskit/ui';

export const { side } = defaultWords;

const REASONS: Partial<Record<string, string>> = {
  timeout: ' on time',
  resignation: ' by resignation',
  agreement: ' by agreement',
  repetition: ' by repetition',
};

export function statusText({ outcome, turn }: Game, player: Color | undefined): string {
  if (!outcome) return turn === player ? 'Your move' : `${side(turn)} to move`;
  if (outcome.reason === 'aborted') return 'The game was aborted';
  return defaultWords.result(outcome.winner) + (REASONS[outcome.reason] ?? '');
}

export function offerText({ type, by }: Offer, player: Color | undefined): string {
  if (by === player) return type === 'draw' ? 'You offer a draw' : 'You ask to take a move back';
  return `${side(by)} ${type === 'draw' ? 'offers a draw' : 'asks to take a move back'}`;
}

export function moveTexts({ history }: Game): string[] {
  return history.map(
    ({ before, move }, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ` : '') + formatMove(before, move),
  );
}

/** With tenths in the last ten seconds. It is rounded up, so it shows zero only when no time is left. */
export function clockText(milliseconds: number): string {
  if (milliseconds === Infinity) return '–';
  const tenths = Math.ceil(milliseconds / 100);
  if (tenths < 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(tenths / 10);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number): string => String(number).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
