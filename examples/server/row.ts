import {
  type Color,
  gameFromJSON,
  type SavedGame,
  type Variant,
  type VariantDefinition,
  variantFromJSON,
} from 'draughtskit';
import { type LiveGame, liveGameFromJSON, type SavedLiveGame } from 'draughtskit/live';
import { LRUCache } from 'lru-cache';
import type { Seats } from './seats.js';

/** A live game, with what this site adds to it. */
export interface Row {
  readonly live: LiveGame;
  /** A game without seats is open, for one shared screen. */
  readonly seats?: Seats;
  /** The whole definition of a house variant. */
  readonly rules?: VariantDefinition;
}

/** What the server stored before it had clocks. */
interface UntimedRow {
  readonly game: SavedGame;
  readonly drawOffer?: Color;
}

/** By the text of its definition, so that a variant is not compiled again for each move. */
const houseVariants = new LRUCache<string, Variant>({
  max: 100,
  memoMethod: (text) => variantFromJSON(text),
});

export function houseVariant(rules: VariantDefinition): Variant {
  return houseVariants.memo(JSON.stringify(rules));
}

export function formatRow({ live, seats, rules }: Row): string {
  return JSON.stringify({ deadline: live.deadline, ...live.toJSON(), seats, rules });
}

export function parseRow(json: string): Row {
  const { seats, rules, ...saved } = JSON.parse(json) as Omit<Row, 'live'> &
    (SavedLiveGame | UntimedRow);
  const variant = rules && houseVariant(rules);
  const live = liveGameFromJSON('format' in saved ? saved : upgraded(saved), { variant });
  return { live, seats, rules };
}

function upgraded({ game, drawOffer }: UntimedRow): SavedLiveGame {
  const saved = { format: 1, game };
  // Such a row kept its offer after the game had ended.
  if (!drawOffer || gameFromJSON(game).outcome) return saved;
  return { ...saved, offer: { type: 'draw', by: drawOffer } };
}
