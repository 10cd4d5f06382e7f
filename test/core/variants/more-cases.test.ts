import { formatMove, Game, gameFromPdn, getVariant, parseFen, perft } from 'draughtskit';
import { expect, test } from 'vitest';
import { conformance, played } from '../../support/helpers.js';

const { perft: counts, cases, games } = conformance('more-cases');

test.each(counts)('$variant perft from $fen', ({ variant, fen, counts }) => {
  const position = parseFen(getVariant(variant), fen);
  expect(counts.map((_, depth) => perft(position, depth + 1))).toEqual(counts);
});

test.each(cases)('$variant: $name', ({ variant: id, fen, legal, play, after }) => {
  const variant = getVariant(id);
  const game = new Game(variant, { fen });
  const texts = game
    .legalMoves()
    .map((move) => formatMove(game.position, move, { fullRoute: true }));
  expect(texts.sort()).toEqual([...legal].sort());
  if (!play) return;
  game.play(play);
  expect(game.position.equals(parseFen(variant, after)), game.toFen()).toBe(true);
});

test.each(games)('$variant: $source', ({ variant: id, moves, after }) => {
  const variant = getVariant(id);
  const end = parseFen(variant, after).key;
  const game = played(variant, undefined, moves.join(' '), { draws: 'claimed' });
  expect(game.position.key).toBe(end);
  expect(gameFromPdn(game.toPdn()).position.key).toBe(end);
  // No older variant fits the whole game, so it needs no tag.
  expect(gameFromPdn(`1. ${moves.join(' ')} *`).position.key).toBe(end);
});
