import { bookTraps, decisiveGames, timeOnOneCore } from './games.js';
import { puzzles } from './puzzles.js';

// Measures the review and the puzzles on the games at `PDN_CORPUS`: all parts, or those named.

const PARTS: Record<string, () => Promise<void>> = {
  time: timeOnOneCore,
  games: decisiveGames,
  traps: bookTraps,
  puzzles,
};

if (!process.env.PDN_CORPUS) throw new Error('Set PDN_CORPUS to the folder of real games');
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}, not ${name}`);
  await part();
}
