import { type Color, gameFromJSON, type SavedGame, type VariantDefinition } from 'draughtskit';
import type { SavedLiveGame } from 'draughtskit/live';
import type { Seats } from './seats.js';
import type { GameState } from './view.js';

/** A live game, with what this site adds to it. */
export interface Row {
  readonly saved: SavedLiveGame;
  /** When its flag falls, for the store's index. */
  readonly deadline?: number;
  /** A game without seats is open, for one shared screen. */
  readonly seats?: Seats;
  readonly lastActions?: LastActions;
  /** Kept for a game that can be costly to restore, so that reading it waits for no other game. */
  readonly shown?: Omit<GameState, 'live'>;
}

/** Each side's latest action, and the revision that it made. A client whose answer is lost looks here. */
export type LastActions = Partial<Record<Color, { type: string; revision: number }>>;

type StoredRow = (SavedLiveGame | UntimedRow | SavedGame) &
  Omit<Row, 'saved'> & {
    /** Where a house game's rules were, before the saved game held them. */
    readonly rules?: VariantDefinition;
  };

/** What the server stored before it had clocks. */
interface UntimedRow {
  readonly game: SavedGame;
  readonly drawOffer?: Color;
}

export function formatRow({ deadline, saved, seats, lastActions, shown }: Row): string {
  return JSON.stringify({ deadline, ...saved, seats, lastActions, shown });
}

export function parseRow(json: string): Row {
  const { deadline, seats, lastActions, shown, rules, ...row } = JSON.parse(json) as StoredRow;
  // The earliest rows are a saved game alone.
  const saved = 'moves' in row ? upgraded({ game: row }) : 'format' in row ? row : upgraded(row);
  const game = { houseRules: rules, ...saved.game };
  return { saved: { ...saved, game }, deadline, seats, lastActions, shown };
}

function upgraded({ game, drawOffer }: UntimedRow): SavedLiveGame {
  const saved = { format: 1, game };
  // Such a row kept its offer after the game had ended.
  if (!drawOffer || gameFromJSON(game).outcome) return saved;
  return { ...saved, offer: { type: 'draw', by: drawOffer } };
}
