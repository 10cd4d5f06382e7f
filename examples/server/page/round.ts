import { type Color, type Game, type MoveInput, opponent } from 'draughtskit';
import { type LiveAction, type LiveGame, liveGameFromJSON } from 'draughtskit/live';
import type { Passes, Seat } from '../seats.js';
import type { GameView } from '../view.js';
import { find, report, say } from './dom.js';
import { keep, kept } from './kept.js';
import { type Link, urlOfGame } from './links.js';
import { type Action, LiveClient } from './live-client.js';
import { downloadPdn, showLink } from './sharing.js';
import * as wording from './wording.js';

type OwnView = GameView & Passes & { seat?: Seat };

const CLOCK_INTERVAL = 50;

/** A game, for the seat that the link's token holds. Without a seat, the page only watches. */
export class Round {
  private readonly board = document.querySelector('draughts-board')!;
  private readonly buttons = [...document.querySelectorAll<HTMLButtonElement>('[data-action]')];
  private readonly client: LiveClient<OwnView>;
  private player: Color | undefined;
  /** The game as the server gave it, which alone says who has won and whose clock runs. */
  private given: { view: OwnView; live: LiveGame } | undefined;
  /** The game on the board, which also has a move that is unsent. */
  private shown: Game | undefined;
  /** Stays until each side has moved again. */
  private news = { text: '', until: 0 };

  constructor(
    private readonly link: Link,
    private problem: string = '',
  ) {
    this.client = new LiveClient(urlOfGame(link), link.token, () => {
      this.draw();
    });
  }

  start(): void {
    const { client } = this;
    this.board.addEventListener('move', ({ detail }) => {
      void this.send({ type: 'move', move: { path: detail.route } });
    });
    for (const button of this.buttons) {
      const type = button.id as LiveAction['type'];
      button.addEventListener('click', () => {
        if (type !== 'resign' || confirm('Resign the game?')) void this.send({ type });
      });
    }
    find('#pdn').addEventListener('click', () => {
      this.complain('');
      downloadPdn(this.link).catch(() => {
        this.complain('The game could not be downloaded. Try again.');
      });
    });
    for (const type of ['visibilitychange', 'online']) {
      addEventListener(type, () => {
        if (!document.hidden) client.wake();
      });
    }
    setInterval(() => {
      this.drawClocks();
    }, CLOCK_INTERVAL);
    client.follow();
    for (const action of kept(this.link, `unsent-${this.link.token}`) ?? []) void this.send(action);
  }

  private async send(action: Action): Promise<void> {
    this.problem = '';
    const sent = this.client.send(action);
    this.keepUnsent();
    const refusal = await sent;
    this.keepUnsent();
    if (refusal) this.complain(wording.refusalText(action.type, refusal));
  }

  /** For a reload, or a phone that discards the tab. */
  private keepUnsent(): void {
    const { unsent } = this.client;
    keep(this.link, `unsent-${this.link.token}`, unsent.length > 0 ? unsent : undefined);
  }

  private complain(problem: string): void {
    this.problem = problem;
    this.draw();
  }

  private draw(): void {
    const { view, unsent } = this.client;
    if (view && view !== this.given?.view) this.receive(view);
    report(wording.connectionText(this.client) || this.problem);
    if (!this.given || !view) return;

    const { live } = this.given;
    const { player, news } = this;
    const status = unsent[0] ? wording.sendingText(unsent[0]) : wording.statusText(live, player);
    const recent = view.version < news.until && !view.outcome ? news.text : '';
    const waiting = view.vacant && !view.outcome ? `Waiting for ${wording.side(view.vacant)}` : '';
    say('#status', status);
    say('#offer', view.offer ? wording.offerText(view.offer, player) : recent || waiting);
    document.title = `${status} · Draughts`;
    this.drawButtons(live, unsent.length > 0);
    this.drawClocks();
    this.drawGame(live.game, unsent.find(({ type }) => type === 'move')?.move as MoveInput);
  }

  private receive(view: OwnView): void {
    const { id, seat, spectatorToken, invitation, vacant, outcome } = view;
    const live = liveGameFromJSON(view.live);
    const before = this.given?.view;
    this.given = { view, live };
    this.player = seat === 'spectator' ? undefined : seat;
    const text = before && wording.newsText(before, view, this.player);
    if (text) this.news = { text, until: view.version + 2 };
    else if (view.offer) this.news.until = 0;
    if (!before) this.board.orientation = this.player ?? 'white';

    find('#round').hidden = false;
    say('#title', live.game.variant.name);
    const token = vacant && !outcome ? invitation : undefined;
    if (token) keep(this.link, 'maker', this.link.token);
    showLink('#invitation', { id, token, isInvitation: true });
    showLink('#watch', { id, token: spectatorToken });
    find('#own-link').hidden = !this.player;
  }

  /** The row of actions keeps its places, so that no button slides under a finger. */
  private drawButtons(live: LiveGame, isSending: boolean): void {
    const open: string[] = this.player ? live.actions(this.player) : [];
    const isShown: Partial<Record<string, boolean>> = {
      'offer-take-back': true,
      'offer-draw': !open.includes('claim-draw'),
      resign: !open.includes('abort'),
    };
    find('#actions').hidden = open.length === 0;
    for (const button of this.buttons) {
      const { id } = button;
      button.hidden = !(isShown[id] ?? open.includes(id));
      // An offer that stands is answered by its own buttons.
      button.disabled =
        isSending || !open.includes(id) || id === `offer-${String(live.offer?.type)}`;
    }
  }

  private drawGame(game: Game, unsent: MoveInput | undefined): void {
    const { board, player, shown } = this;
    const movable = player && !game.outcome ? player : 'none';
    if (board.movable !== movable) board.movable = movable;
    if (unsent) game.play(unsent);
    const list = find('#moves');
    list.classList.toggle('unsent', unsent !== undefined);
    if (shown?.ply === game.ply && shown.toFen() === game.toFen()) return;

    this.shown = game;
    list.replaceChildren(
      ...wording
        .moveTexts(game)
        .map((textContent) => Object.assign(document.createElement('li'), { textContent })),
    );
    list.scrollTop = list.scrollHeight;
    // A premove was meant for a position that is now not coming.
    if (shown && game.ply < shown.ply) board.cancel();
    board.lastMove = game.lastMove;
    // Last, since it may play a premove.
    board.position = game.position;
  }

  private drawClocks(): void {
    if (!this.given) return;
    const times = this.given.live.times(this.client.now());
    const near = this.player ?? 'white';
    for (const [id, color] of Object.entries({ near, far: opponent(near) })) {
      say(`#${id} span`, wording.side(color) + (color === this.player ? ' (you)' : ''));
      say(`#${id} time`, wording.clockText(times[color]));
      find(`#${id}`).classList.toggle('running', times.running === color);
    }
  }
}
