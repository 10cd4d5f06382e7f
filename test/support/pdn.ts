import { formatFen, formatMove, parsePdn, readPdn } from 'draughtskit';
import { expect } from 'vitest';

export function onlyGame(pdn, options) {
  const games = parsePdn(pdn, options);
  expect(games).toHaveLength(1);
  return games[0];
}

export function lineOf(moves) {
  return moves.map(({ before, move }) => formatMove(before, move, { fullRoute: true })).join(' ');
}

export function problemsOf({ problems }) {
  return problems.map(
    ({ severity, code, line, column }) => `${severity} ${code} ${line}:${column}`,
  );
}

/** A strength means the same as its numbered glyph. */
function numbersOf(glyph) {
  const strengths = ['!', '?', '!!', '??', '!?', '?!'];
  return glyph.match(/[!?]{1,2}/g)?.map((marks) => `$${strengths.indexOf(marks) + 1}`) ?? glyph;
}

function plainLine(moves) {
  return moves.map(({ before, after, variations, glyphs, ...notes }) => ({
    ...notes,
    glyphs: glyphs.flatMap(numbersOf).sort(),
    before: before.key,
    after: after.key,
    variations: variations.map(plainLine),
  }));
}

/** What must survive writing and reading again, as plain data. */
export function contentOf({
  variant,
  start,
  comments,
  moves,
  finalSetup,
  winner,
  moveNumber,
  quietPlies,
}) {
  return {
    variant: variant?.id,
    start: start && formatFen(start),
    comments,
    moves: plainLine(moves),
    finalSetup: finalSetup?.key,
    winner,
    moveNumber,
    quietPlies,
  };
}

export function allOf(game) {
  return { ...game, ...contentOf(game) };
}

export async function collect(stream, options) {
  const games = [];
  for await (const game of readPdn(stream, options)) games.push(game);
  return games;
}

export function* chunked(data, sizes) {
  for (let start = 0, index = 0; start < data.length; index++) {
    yield data.slice(start, (start += sizes[index % sizes.length]));
  }
}
