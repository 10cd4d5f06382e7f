import { type Color, gameFromJSON, type SavedGame, type VariantDefinition } from 'draughtskit';
import type { SavedLiveGame } from 'draughtskit/live';
import type { Seats } from './seats.js';

/** A live game, with what this site adds to it. */
export interface Row {
  readonly saved: SavedLiveGame;
  /** A game without seats is open, for one shared screen. */
  readonly seats?: Seats;
  readonly lastActions?: LastActions;
}

/** Each side's latest action, and the revision that it made. A client whose answer is lost looks here. */
export type LastActions = Partial<Record<Color, { type: string; revision: number }>>;

type StoredRow = (SavedLiveGame | UntimedRow) &
  Omit<Row, 'saved'> & {
    /** Where a house game's rules were, before the saved game held them. */
    readonly rules?: VariantDefinition;
  };

/** What the server stored before it had clocks. */
interface UntimedRow {
  readonly game: SavedGame;
  readonly drawOffer?: Color;
}

export function formatRow({ saved, seats, lastActions }: Row, deadline: number | null): string {
  return JSON.stringify({ deadline: deadline ?? undefined, ...saved, seats, lastActions });
}

export function parseRow(json: string): Row {
  const { seats, lastActions, rules, ...row } = JSON.parse(json) as StoredRow;
  const saved = 'format' in row ? row : upgraded(row);
  const game = { houseRules: rules, ...saved.game };
  return { saved: { ...saved, game }, seats, lastActions };
}

function upgraded({ game, drawOffer }: UntimedRow): SavedLiveGame {
  const saved = { format: 1, game };
  // Such a row kept its offer after the game had ended.
  if (!drawOffer || gameFromJSON(game).outcome) return saved;
  return { ...saved, offer: { type: 'draw', by: drawOffer } };
}
