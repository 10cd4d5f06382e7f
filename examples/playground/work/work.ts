import type { Color } from 'draughtskit';

export type Mode = 'play' | 'analyse' | 'setup' | 'practise';
/** A built-in variant's id, or the JSON of house rules. */
export type Rules = string;
/** Pasted text, or a file's bytes. */
export type Source = string | Uint8Array;

/** When things happened in the game that was played last, with or without a clock. */
export interface Timing {
  /** Its number among the games. */
  readonly game: number;
  readonly timeControl: string;
  readonly events: readonly TimingEvent[];
}

/** `at` is the real time. A move names its node, though in work of earlier versions only by its ply. */
export type TimingEvent =
  | { readonly type: 'move'; readonly at: number; readonly ply: number; readonly path?: string }
  | { readonly type: 'pause' | 'resume'; readonly at: number };

/** Everything that should outlast a reload. The page is drawn from this alone. */
export interface Work {
  /** The games, or a FEN, exactly as they were opened, so that notes on them keep their lines. */
  pdn: Source;
  /** Whether they came through Open, and so can be read again by other rules. */
  isOpened: boolean;
  /** The PDN of each game that has been changed since, by its number. */
  edits: Readonly<Record<number, string>>;
  /** The place in the games. */
  game: number;
  path: string;
  /** The rules for those of the games that name none. */
  variant: Rules;
  /** Whether the games hold anything that has not been downloaded or copied. */
  isUnsaved: boolean;
  mode: Mode;
  human: Color | 'both';
  level: number;
  /** For new games, as in PDN: `180+2`, or `-` for no clock. */
  timeControl: string;
  timing?: Timing | undefined;
  /** The path of the node at which the game stands, while it follows moves that were played before. */
  head?: string | undefined;
  /** The side at the bottom of the board. */
  bottom: Color;
  /** The path of the node at which the computer has been asked for a move. */
  awaited?: string | undefined;
  isReviewing: boolean;
  showsLines: boolean;
  /** Whose mistakes are practised, and which of them, from 1. */
  pupil: Color;
  puzzle: number;
  /** A position that has been set up, and not yet played. Set up shows it while there is one. */
  draft?: { readonly variant: Rules; readonly fen: string } | undefined;
  /** The text in the Open dialog. */
  pasted: string;
  /** The house rules that can be chosen. */
  houses: readonly Rules[];
  /** The JSON in the House rules dialog, which may be half written. */
  houseDraft: string;
}

export const NO_CLOCK = '-';

export const FIRST_VISIT: Readonly<Work> = {
  pdn: '',
  isOpened: false,
  edits: {},
  game: 1,
  path: '',
  variant: 'international',
  isUnsaved: false,
  mode: 'play',
  human: 'white',
  level: 3,
  timeControl: NO_CLOCK,
  bottom: 'white',
  isReviewing: false,
  showsLines: true,
  pupil: 'white',
  puzzle: 1,
  pasted: '',
  houses: [],
  houseDraft: '',
};

/** Calls off whatever the computer has been asked to do. */
export const AT_REST = { awaited: undefined, isReviewing: false } as const;
