import { type Color, formatMove, type Game, opponent } from 'draughtskit';
import type { LiveGame, Offer } from 'draughtskit/live';
import { defaultWords } from 'draughtskit/ui';
import type { GameView } from '../view.js';
import type { Action, LiveClient, Refusal } from './live-client.js';

export const { side } = defaultWords;

const REASONS: Partial<Record<string, string>> = {
  timeout: ' on time',
  resignation: ' by resignation',
  agreement: ' by agreement',
  repetition: ' by repetition',
  promotion: ' with the first king',
  'no-progress': ': too many moves without progress',
  'endgame-limit': ': the ending was not won within its limit of moves',
  'insufficient-material': ': too few pieces are left to win',
  'too-long': ': the game has reached the most moves that this server allows',
  'too-complex': ': the position has too many ways to capture',
};

const ACTION_NAMES: Partial<Record<string, string>> = {
  move: 'move',
  resign: 'resignation',
  'claim-draw': 'claim',
  'offer-draw': 'offer',
  accept: 'answer',
  decline: 'answer',
  'give-time': 'gift of time',
};

export const SEAT_TAKEN =
  'This invitation has been used, so you can only watch. If it was you, go on in that browser, or copy the address from there.';

export function invitationText(live: LiveGame, color: Color, isOwn: boolean): string {
  if (isOwn) return 'This is your own invitation. Send it to your opponent.';
  const [time, increment] = [live.times(0)[color], live.increment(color) / 1000];
  const clock = time === Infinity ? 'no clock' : `${clockText(time)} on your clock`;
  const bonus = increment > 0 ? `, and ${increment} s more a move` : '';
  return `You are invited to a game of ${live.game.variant.name}, with ${clock}${bonus}.`;
}

export function statusText({ game, paused }: LiveGame, player: Color | undefined): string {
  const { outcome, turn, variant } = game;
  if (paused) return 'The game is paused';
  if (!outcome) return turn === player ? 'Your move' : `${side(turn)} to move`;
  const { winner, reason } = outcome;
  if (reason === 'aborted') return 'The game was aborted';
  if (reason === 'timeout' && !winner) return `Draw: ${side(turn)} ran out of time`;
  const causes: Partial<Record<string, string>> = {
    'no-pieces': `${side(turn)} has no pieces left`,
    'no-moves': `${side(turn)} cannot move`,
    'last-piece': `${side(opponent(winner ?? turn))} has only one piece left`,
  };
  const cause = causes[reason] ?? variant.draws.find((rule) => rule.reason === reason)?.description;
  return defaultWords.result(winner) + (REASONS[reason] ?? (cause ? `: ${cause}` : ''));
}

function nameOf(type: string): string {
  return `your ${ACTION_NAMES[type] ?? 'request'}`;
}

export function sendingText({ type }: Action): string {
  return `Sending ${nameOf(type)}…`;
}

export function refusalText(type: string, { code, message }: Refusal): string {
  if (code === 'game-over') return `The game ended before ${nameOf(type)} arrived.`;
  if (code === 'no-offer') return `The offer was gone before ${nameOf(type)} arrived.`;
  if (code === 'stale') return `The game changed before ${nameOf(type)} arrived. Try again.`;
  return message;
}

export function connectionText({
  refusal,
  isConnected,
}: Pick<LiveClient, 'refusal' | 'isConnected'>): string {
  return refusal?.message ?? (isConnected ? '' : 'The connection is lost. Trying again…');
}

/** What happened between two views that the board does not show. */
export function newsText(before: GameView, after: GameView, player: Color | undefined): string {
  if (before.vacant && !after.vacant) {
    return player ? 'Your opponent has come' : `${side(before.vacant)} has come`;
  }
  const texts = (['white', 'black'] as const).map((color) => {
    const last = after.lastActions[color];
    if (!last || last.revision <= before.revision) return '';
    const [who, other] = [color === player ? 'You' : side(color), opponent(color)];
    const offer = before.offer ? `the ${before.offer.type}` : 'the offer';
    // To play on is to decline.
    const hasPlayedOn = last.type === 'move' && before.offer?.by === other;
    if (last.type === 'decline' || hasPlayedOn) return `${who} declined ${offer}`;
    if (last.type === 'withdraw') return `${who} withdrew the offer`;
    if (last.type === 'accept') return `${who} allowed the take-back`;
    if (last.type !== 'give-time') return '';
    return `${who} gave ${other === player ? 'you' : side(other)} more time`;
  });
  return texts.filter(Boolean).join('. ');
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
