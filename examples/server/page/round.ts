import { type Color, type MoveInput, opponent } from 'draughtskit';
import { type LiveAction, type LiveGame, liveGameFromJSON } from 'draughtskit/live';
import type { Seat } from '../seats.js';
import type { GameView } from '../view.js';
import { follow, request } from './api.js';
import { find, report, say } from './dom.js';
import { keptInvitations } from './links.js';
import { clockText, moveTexts, offerText, side, statusText } from './wording.js';

const CLOCK_INTERVAL = 50;

/** Opens a game for the seat that the token holds. Without a seat, the page only watches. */
export async function openRound(id: string, token: string = ''): Promise<void> {
  const path = `games/${encodeURIComponent(id)}`;
  const { seat, ...view } = await request<GameView & { seat?: Seat }>(path, token);
  new Round(path, token, seat === 'spectator' ? undefined : seat, view).start();
}

class Round {
  private readonly board = document.querySelector('draughts-board')!;
  private readonly buttons = [...document.querySelectorAll<HTMLElement>('#actions button')];
  private readonly invitations = keptInvitations();
  /** The latest view, with any move of our own that is on its way. */
  private live!: LiveGame;
  /** The server's time less this page's, so that a wrong clock here does not matter. */
  private skew: number;

  constructor(
    private readonly path: string,
    private readonly token: string,
    private readonly player: Color | undefined,
    private view: GameView,
  ) {
    this.skew = view.now - Date.now();
  }

  start(): void {
    const { board, path, invitations } = this;
    const query = new URLSearchParams({ token: this.token }).toString();
    board.orientation = this.player ?? 'white';
    board.addEventListener('move', ({ detail }) => {
      this.move({ path: detail.route });
    });
    for (const button of this.buttons) {
      button.addEventListener('click', () => {
        this.press(button.id as LiveAction['type']);
      });
    }
    find('#pdn').setAttribute('href', `${path}/pdn?${query}`);
    if (invitations) {
      const box = find('#invitation input') as HTMLInputElement;
      box.value = invitations.opponent;
      box.addEventListener('focus', () => {
        box.select();
      });
      find('#watch').setAttribute('href', invitations.spectator);
      find('#watch').hidden = false;
    }

    find('#round').hidden = false;
    this.restore();
    setInterval(() => {
      this.drawClocks();
    }, CLOCK_INTERVAL);
    follow(`${path}/events?${query}`, (view) => {
      report(view ? '' : 'The connection is lost. Trying again…');
      if (view) this.receive(view);
    });
  }

  /** An answer and an event may arrive in either order. */
  private receive(view: GameView): void {
    this.skew = view.now - Date.now();
    if (view.revision <= this.view.revision) return;
    this.view = view;
    this.restore();
  }

  private restore(): void {
    this.live = liveGameFromJSON(this.view.live);
    this.draw();
  }

  /** Shown at once, and taken back if the server refuses it. */
  private move(move: MoveInput): void {
    const { live, player } = this;
    const action = { type: 'move', move, ply: live.game.ply };
    this.send('moves', action);
    // Only the server says that a flag has fallen.
    const now = Math.min(Date.now() + this.skew, (live.deadline ?? Infinity) - 1);
    if (live.act(player!, action, now).ok) this.draw();
  }

  private press(type: LiveAction['type']): void {
    if (type === 'resign' && !confirm('Resign the game?')) return;
    const isAnswer = type === 'accept' || type === 'decline';
    this.send(isAnswer ? `${type}-${this.live.offer!.type}` : type.replace('offer-', ''), {});
  }

  private send(route: string, body: object): void {
    report('');
    request<GameView>(`${this.path}/${route}`, this.token, body).then(
      (view) => {
        this.receive(view);
      },
      (error: unknown) => {
        report(error);
        this.restore();
      },
    );
  }

  private draw(): void {
    const { board, live, player } = this;
    const { game, offer } = live;
    const actions: string[] = player ? live.actions(player) : [];
    // An offer that stands is answered by its own two buttons.
    for (const button of this.buttons) {
      button.hidden = !actions.includes(button.id) || button.id === `offer-${String(offer?.type)}`;
    }
    say('#title', game.variant.name);
    say('#status', statusText(game, player));
    say('#offer', offer ? offerText(offer, player) : '');
    find('#invitation').hidden = !this.invitations || !actions.includes('abort');
    const list = find('#moves');
    list.replaceChildren(
      ...moveTexts(game).map((textContent) =>
        Object.assign(document.createElement('li'), { textContent }),
      ),
    );
    list.scrollTop = list.scrollHeight;
    this.drawClocks();

    board.movable = player && !game.outcome ? player : 'none';
    board.lastMove = game.lastMove;
    board.position = game.position;
  }

  private drawClocks(): void {
    const times = this.live.times(Date.now() + this.skew);
    const near = this.player ?? 'white';
    for (const [id, color] of Object.entries({ near, far: opponent(near) })) {
      say(`#${id} span`, color === this.player ? `${side(color)} (you)` : side(color));
      say(`#${id} time`, clockText(times[color]));
      find(`#${id}`).classList.toggle('running', times.running === color);
    }
  }
}
