import { opponent } from 'draughtskit';

// A live game as the manual tells it, as plainly as can be. It shares nothing with src/live/: a time
// control is a list of what each move earns, and a take-back pops a stack of whole copies.

/** `periods` has `{ moves, seconds }`, then perhaps `{ seconds, increment }` or `{ seconds, sand }`. */
export function controlText(periods) {
  const texts = periods.map(({ moves, seconds, increment, sand }) => {
    if (moves) return `${moves}/${seconds}`;
    return sand ? `*${seconds}` : increment ? `${seconds}+${increment}` : `${seconds}`;
  });
  return texts.join(':') || '-';
}

/** For each of a side's moves: its period, and whether it is that period's first. */
function scheduleOf(periods) {
  const schedule = [];
  for (let index = 0; schedule.length < 100; index++) {
    const period = periods[index] ?? periods.at(-1) ?? { seconds: Infinity };
    for (let move = 0; move < (period.moves ?? 100); move++) {
      schedule.push({ ...period, opens: move === 0 });
    }
  }
  return schedule;
}

export class ReferenceLive {
  constructor(game, controls, options) {
    this.options = options;
    this.schedules = { white: scheduleOf(controls.white), black: scheduleOf(controls.black) };
    const startOf = ([{ seconds, increment }]) => 1000 * (seconds || Math.max(3, increment));
    const left = { white: startOf(this.schedules.white), black: startOf(this.schedules.black) };
    this.stack = [{ game: game.clone(), left, made: { white: 0, black: 0 }, gifts: [] }];
    this.latest = this.since = typeof options.clocksStart === 'number' ? options.clocksStart : -1e9;
    this.lastOffers = {};
    this.version = 0;
  }

  get paused() {
    return this.stoppedAt !== undefined && !this.top.game.outcome;
  }

  get top() {
    return this.stack.at(-1);
  }

  get isTimed() {
    const { white, black } = this.top.made;
    if (this.options.clocksStart === 'both-moved') return white > 0 && black > 0;
    return this.options.clocksStart !== 'first-move' || white + black > 0;
  }

  get running() {
    const { game, left } = this.top;
    return this.isTimed && !this.paused && !game.outcome && left[game.turn] < Infinity
      ? game.turn
      : undefined;
  }

  get deadline() {
    const { delay, lag, flagFall } = this.options;
    if (!this.running || flagFall === 'ignored') return undefined;
    return this.since + this.top.left[this.running] + delay + lag;
  }

  leftAt(now, forgiven = 0) {
    const { game, left, made } = this.top;
    if (!this.isTimed || game.outcome) return { ...left };
    const [mover, other] = [game.turn, opponent(game.turn)];
    const thought =
      (this.stoppedAt ?? Math.max(now, this.latest)) - this.since - this.options.delay - forgiven;
    const used = Math.min(left[mover], Math.max(0, thought));
    const gain = this.schedules[other][made[other]].sand ? used : 0;
    return { [mover]: left[mover] - used, [other]: left[other] + gain };
  }

  end(now, winner, reason) {
    this.top.left = this.leftAt(now);
    this.top.game.end({ winner, reason });
    this.offer = undefined;
  }

  tick(now) {
    if (!(now >= this.deadline)) return false;
    const other = opponent(this.top.game.turn);
    const { position } = this.top.game;
    const isLoneKing = position.count(other, 'man') === 0 && position.count(other, 'king') === 1;
    const cannotWin = isLoneKing && position.variant.id !== 'antidraughts';
    const isDrawn = { draw: true, 'lone-king-draws': cannotWin }[this.options.flagFall];
    this.end(now, isDrawn ? null : other, 'timeout');
    return true;
  }

  pause(now) {
    this.tick(now);
    if (this.paused || this.top.game.outcome) return false;
    this.stoppedAt = this.latest = Math.max(now, this.latest);
    return true;
  }

  resume(now) {
    if (!this.paused) return false;
    this.latest = Math.max(now, this.latest);
    this.since += this.latest - this.stoppedAt;
    this.stoppedAt = undefined;
    return true;
  }

  /** Returns whether the action is allowed. */
  act(player, { type, move, milliseconds, ply, version }, now) {
    this.tick(now);
    const { game } = this.top;
    if (game.outcome || (ply !== undefined && ply !== game.ply)) return false;
    if (version !== undefined && version !== this.version) return false;
    if (type === 'offer-draw' && game.canClaimDraw) type = 'claim-draw';
    if (this.offer?.by === player && type === `offer-${this.offer.type}`) return true;
    const at = this.stoppedAt ?? Math.max(now, this.latest);
    const isAllowed = this[type](player, at, move ?? milliseconds) !== false;
    if (isAllowed) this.latest = at;
    return isAllowed;
  }

  move(player, now, move) {
    if (this.paused) return false;
    if (player !== this.top.game.turn || !this.top.game.validate(move).ok) return false;
    const left = this.leftAt(now, this.options.lag);
    const game = this.top.game.clone();
    game.play(move);
    const made = { ...this.top.made, [player]: this.top.made[player] + 1 };
    const [period, next] = this.schedules[player].slice(made[player] - 1);
    if (!game.outcome && this.isTimed) left[player] += 1000 * (period.increment ?? 0);
    if (!game.outcome && next.opens) left[player] += 1000 * next.seconds;
    this.stack.push({ game, left, made, mover: player, clock: left[player], gifts: [] });
    this.version++;
    this.since = now;
    const stands = this.offer?.type === 'draw' && this.offer.by === player && !game.outcome;
    if (!stands) this.offer = undefined;
    else this['claim-draw'](player, now);
  }

  resign(player, now) {
    this.end(now, opponent(player), 'resignation');
  }

  abort(player, now) {
    if (this.top.made.white > 0 && this.top.made.black > 0) return false;
    this.end(now, null, 'aborted');
  }

  'claim-draw'(player, now) {
    const copy = this.top.game.clone();
    if (!copy.canClaimDraw) return false;
    copy.claimDraw();
    this.end(now, null, copy.outcome.reason);
  }

  'offer-draw'(player, now) {
    return this.makeOffer('draw', player, now);
  }

  'offer-take-back'(player, now) {
    return this.makeOffer('take-back', player, now);
  }

  makeOffer(type, by, now) {
    const { offers, pliesBetweenOffers: gap } = this.options;
    if (this.offer) return this.offer.type === type && this.accept(by, now);
    if (offers !== true && !(offers && offers.includes(type))) return false;
    if (type === 'draw' && this.top.game.ply < this.options.drawOffersFrom) return false;
    if (type === 'take-back' && this.top.made[by] === 0) return false;
    if (gap > 0 && this.top.game.ply < this.lastOffers[by] + gap) return false;
    this.lastOffers[by] = this.top.game.ply;
    this.offer = { type, by };
  }

  accept(player, now) {
    if (this.offer?.by !== opponent(player)) return false;
    if (this.offer.type === 'draw') return this.end(now, null, 'agreement');
    for (let undone; !undone || undone.mover === player;) {
      undone = this.stack.pop();
      for (const gift of undone.gifts) this.receive(gift);
    }
    this.version++;
    this.since = now;
    this.offer = undefined;
  }

  withdraw(player) {
    return this.decline(opponent(player));
  }

  'give-time'(player, now, milliseconds) {
    const to = opponent(player);
    const { delay, lag } = this.options;
    if (this.top.left[to] === Infinity) return false;
    if (this.isTimed && to === this.top.game.turn) {
      this.since = Math.max(this.since, now - this.top.left[to] - delay - lag);
    }
    this.receive({ to, milliseconds });
  }

  receive(gift) {
    this.top.left[gift.to] += gift.milliseconds;
    this.top.gifts.push(gift);
  }

  decline(player) {
    if (this.offer?.by !== opponent(player)) return false;
    this.offer = undefined;
  }
}
