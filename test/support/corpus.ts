import { readFileSync } from 'node:fs';
import { formatPdn, getVariant, parsePdn } from 'draughtskit';
import { expect } from 'vitest';

const folder = process.env.PDN_CORPUS;

/** Empty unless `PDN_CORPUS` is set. */
export const manifest = folder ? JSON.parse(readFileSync(`${folder}/manifest.json`, 'utf8')) : [];

export function read(file, options) {
  return parsePdn(readFileSync(`${folder}/${file}`), options);
}

const playOf = ({ variant, start, moves }) =>
  `${variant?.id} ${start?.key} ${moves.length} ${moves.at(-1)?.after.key}`;

/** Opens a file under a preference, saves it and opens it again. */
export function expectKeptUnder(preferredVariant, { file, variant: id }, unaided = read(file)) {
  const games = read(file, { preferredVariant });
  expect(parsePdn(formatPdn(games), { preferredVariant }).map(playOf)).toEqual(games.map(playOf));
  // The preference costs no game a move.
  expect(games.filter(({ moves }, index) => moves.length < unaided[index].moves.length)).toEqual(
    [],
  );
  if (id === 'unspecified') return;
  const { board } = getVariant(id);
  const misread = games.filter(
    ({ variant, guessedFrom }) =>
      variant.id !== id && (!guessedFrom || variant.board.squares.length !== board.squares.length),
  );
  expect(misread.map(({ line }) => line)).toEqual([]);
}
