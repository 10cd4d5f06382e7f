import type { Color, Game, Move, MoveInput, Outcome, Position, Variant } from '../../core/index.js';

/** What {@link connectDxp} and {@link listenDxp} take. */
export interface DxpOptions {
  /** The default is `127.0.0.1`. DXP has no authentication, so listen more widely only among friends. */
  readonly host?: string | undefined;
  /** The default is 27531. A listener given 0 finds a free one. */
  readonly port?: number | undefined;
  /** Our name: up to 32 printable ASCII characters. */
  readonly name?: string | undefined;
  /** The rules, on the international board. DXP does not send them. The default is `international`. */
  readonly variant?: Variant | undefined;
  /** How long an answer may take beyond the other side's clock, in milliseconds. The default is 5,000. */
  readonly timeout?: number | undefined;
  /** Called with the text of each chat message from the other side. */
  readonly onChat?: ((text: string) => void) | undefined;
  /** Called with each message, without its NUL, as it is sent or received. If it throws, the first error becomes a process warning, and all goes on. */
  readonly onLine?: ((line: string, direction: 'sent' | 'received') => void) | undefined;
}

/** How we conduct one game. */
export interface DxpGameOptions {
  /** Tells the other side at the end that no game will follow. Engines then exit. */
  readonly isLast?: boolean | undefined;
  /** Whether to let the other side go back to a ply. The default is to decline. */
  readonly onTakeBack?: ((game: Game, ply: number) => boolean) | undefined;
}

/** The game that we ask for. */
export interface DxpProposal extends DxpGameOptions {
  /** Where it starts. A game is copied with its moves, though only its position is sent. */
  readonly start?: Game | Position | undefined;
  /** Our side. The default is White. */
  readonly color?: Color | undefined;
  /** Each side's time for the game. The default is 5. */
  readonly minutes?: number | undefined;
  /** The moves each for which that time is meant, or 0, the default, for all. It ends no game by itself. */
  readonly moves?: number | undefined;
}

/** A game that the other side asks for. */
export interface DxpRequest {
  /** The other side's name. */
  readonly name: string;
  /** Our side. */
  readonly color: Color;
  /** Each side's time for the game. It may be a fraction. */
  readonly minutes: number;
  /** The moves each for which that time is meant, or 0 for all. */
  readonly moves: number;
  /** Where it starts. */
  readonly position: Position;
  /** Starts the game. */
  accept(options?: DxpGameOptions): DxpGame;
  /** Turns it down. */
  decline(): void;
}

/** What the other side has done. */
export type DxpEvent =
  | {
      /** It has moved. */
      readonly type: 'move';
      /** The move, which is legal. */
      readonly move: Move;
    }
  | {
      /** Moves have been taken back at its request. */
      readonly type: 'take-back';
    }
  | {
      /** Both sides know that the game is over. */
      readonly type: 'end';
      /** The result that it claimed for itself, if it ended the game and said. */
      readonly claim: 'loss' | 'draw' | 'win' | undefined;
    };

/** One game over DXP. */
export interface DxpGame {
  /** A copy of the game as it stands. If the other side claims a result that the board does not bear out, the game is aborted. */
  readonly game: Game;
  /** Our side. */
  readonly color: Color;
  /** The other side's name. */
  readonly opponent: string;
  /** Plays our move and sends it. Throws `IllegalMoveError` if it is refused, or `invalid-argument` if it takes over 20 pieces; nothing is then played or sent. */
  play(move: MoveInput): Move;
  /** Waits for what the other side does next. When it is to move, it has what is left of its clock; on our turn there is no limit. */
  next(): Promise<DxpEvent>;
  /** Ends the game off the board, as by resigning. The other side is told on our turn; wait for the `end` event. */
  end(outcome: Outcome): void;
  /** Asks to go back to a ply of {@link DxpGame.game}. Resolves with whether the other side agreed. */
  takeBack(ply: number): Promise<boolean>;
  /** Plays the game to its end with a player of yours, and returns it. */
  playOut(player: (game: Game) => MoveInput | Promise<MoveInput>): Promise<Game>;
}

/** A link to another program. Either end may ask for games, one at a time. */
export interface DxpConnection {
  /** Asks for a game, as the initiator. Throws `engine-refused` if it is turned down. */
  requestGame(options?: DxpProposal): Promise<DxpGame>;
  /** Waits for a request, as the follower, by default for a minute. Gives `undefined` once the other side has finished. */
  nextRequest(options?: { readonly timeout?: number | undefined }): Promise<DxpRequest | undefined>;
  /** Sends up to 126 printable ASCII characters. Refuses text that starts with `console` and a space, which Moby Dam runs as a command. */
  chat(text: string): void;
  /** Ends the connection. Anything that waits on a game then fails. */
  close(): Promise<void>;
}

/** A port on which other programs can connect. */
export interface DxpListener {
  /** The address that it listens on. */
  readonly host: string;
  /** Its port. */
  readonly port: number;
  /** Waits for the next connection, by default for a minute. */
  accept(options?: { readonly timeout?: number | undefined }): Promise<DxpConnection>;
  /** Stops listening. Connections that were accepted go on. */
  close(): void;
}
