import type { Color } from 'draughtskit';

export type Mode = 'play' | 'analyse' | 'setup';

/** Everything that should outlast a reload. The page is drawn from this alone. */
export interface Work {
  /** All the games that are open, and the place in them. */
  pdn: string;
  game: number;
  path: string;
  /** The rules for those of the games that name none. */
  variant: string;
  /** Whether the games hold anything that has not been downloaded or copied. */
  isUnsaved: boolean;
  mode: Mode;
  human: Color | 'both';
  level: number;
  /** The side at the bottom of the board. */
  bottom: Color;
  /** The path of the node at which the computer has been asked for a move. */
  awaited?: string | undefined;
  showsLines: boolean;
  /** A position that has been set up, and not yet played. */
  draft?: { readonly variant: string; readonly fen: string } | undefined;
  /** The text in the Open dialog. */
  pasted: string;
}

export const FIRST_VISIT: Readonly<Work> = {
  pdn: '',
  game: 1,
  path: '',
  variant: 'international',
  isUnsaved: false,
  mode: 'play',
  human: 'white',
  level: 3,
  bottom: 'white',
  showsLines: true,
  pasted: '',
};

export const STORAGE_KEY = 'draughtskit-playground';
/** Browsers keep about this many characters, and take a while to refuse more. */
const MOST_STORED = 2_500_000;

/** Storage may be switched off, or hold something else under our key. */
export function loadWork(): Work {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as Record<string, unknown>;
    const fits = Object.entries(FIRST_VISIT).every(
      ([name, value]) => typeof stored[name] === typeof value,
    );
    return fits ? (stored as unknown as Work) : { ...FIRST_VISIT };
  } catch {
    return { ...FIRST_VISIT };
  }
}

export function fitsStorage({ pdn, pasted }: Work): boolean {
  return pdn.length + pasted.length <= MOST_STORED;
}

/** Says whether the browser has kept it. */
export function storeWork(work: Work): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}
