import { type EarlierTiming, timingFrom } from './earlier-timing.js';
import { FIRST_VISIT, type Timing, type Work } from './work.js';

export const STORAGE_KEY = 'draughtskit-playground';
/** Browsers keep about this many characters, and take a while to refuse more. */
const MOST_STORED = 2_500_000;

/** A file's bytes are stored as one character each, since only the library knows their encoding. */
type Stored = Omit<Work, 'pdn'> & { pdn: string; isBytes?: boolean };

export function workToText(work: Work): string {
  const { pdn } = work;
  if (typeof pdn === 'string') return JSON.stringify(work);
  const characters = Array.from(pdn, (byte) => String.fromCharCode(byte)).join('');
  return JSON.stringify({ ...work, pdn: characters, isBytes: true });
}

/** A field that an earlier version did not store gets its default. Throws on what is not our work. */
export function workFromText(text: string): Work {
  const given = JSON.parse(text) as Partial<Stored>;
  const { isBytes, ...work } = {
    ...FIRST_VISIT,
    isOpened: given.pdn !== '',
    ...given,
  } as Stored;
  const fits = Object.entries(FIRST_VISIT).every(([name, usual]) => {
    const value: unknown = work[name as keyof Work];
    return value?.constructor === usual.constructor;
  });
  if (!fits || given.pdn === undefined) throw new TypeError('This is not the work of this page');
  const timing = given.timing as Timing | EarlierTiming | undefined;
  if (timing && 'live' in timing) work.timing = timingFrom(timing, work.game);
  return isBytes ? { ...work, pdn: Uint8Array.from(work.pdn, (each) => each.charCodeAt(0)) } : work;
}

/** Storage may be switched off, or hold something else under our key. */
export function loadWork(): Work {
  try {
    return workFromText(localStorage.getItem(STORAGE_KEY) ?? '');
  } catch {
    return { ...FIRST_VISIT };
  }
}

/** In characters, roughly. */
export function sizeOf({ pdn, pasted, edits }: Work): number {
  return [pdn, pasted, ...Object.values(edits)].reduce((sum, { length }) => sum + length, 0);
}

/** Says whether the browser has kept it. */
export function storeWork(work: Work): boolean {
  if (sizeOf(work) > MOST_STORED) return false;
  try {
    localStorage.setItem(STORAGE_KEY, workToText(work));
    return true;
  } catch {
    return false;
  }
}
