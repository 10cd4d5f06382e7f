import { readFileSync } from 'node:fs';
import {
  createBoard,
  defineVariant,
  DraughtsError,
  Game,
  getVariant,
  parseFen,
  Position,
  variantFromJSON,
} from 'draughtskit';
import { expect } from 'vitest';

export function fixture(path) {
  return readFileSync(new URL(`../fixtures/${path}`, import.meta.url));
}

export function conformance(name) {
  return JSON.parse(fixture(`conformance/${name}.json`).toString());
}

export function exampleText(id) {
  return readFileSync(new URL(`../../examples/variants/${id}.json`, import.meta.url), 'utf8');
}

export function exampleVariant(id) {
  return variantFromJSON(exampleText(id));
}

export function openDefinition(id) {
  return conformance('open-variants').find(({ definition }) => definition.id === id).definition;
}

export function openVariant(id) {
  return variantFromJSON(openDefinition(id));
}

/** The rows of the perft table, each with its position. */
export function perftCases() {
  return conformance('perft').map(({ variant: id, board, fen, counts }) => {
    const variant = board
      ? defineVariant({
          ...getVariant(id),
          board: createBoard({ width: board.width, height: board.height }),
          layout: { rows: board.rows },
        })
      : getVariant(id);
    const name = `${id} ${board ? `on ${board.width}×${board.height}` : (fen ?? 'start')}`;
    return { name, counts, position: fen ? parseFen(variant, fen) : Position.initial(variant) };
  });
}

/** What makes a move itself: its ends, its set of victims and, with columns, how they end up. */
export function identity({ from, to, captures, prisoners, promotes }) {
  const column = prisoners ? `/${promotes}/${prisoners}` : '';
  return `${from}-${to}/${[...captures].sort((a, b) => a - b)}${column}`;
}

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(DraughtsError);
    return error;
  }
  return expect.unreachable('expected an error');
}

export function expectError(action, code, message = '') {
  const error = errorOf(action);
  expect(error.code).toBe(code);
  expect(error.message).toMatch(message);
}

export function played(variant, fen, moves = '', options = {}) {
  const game = new Game(variant, { fen, ...options });
  for (const move of moves.split(' ').filter(Boolean)) game.play(move);
  return game;
}

/**
 * Plays quiet king moves that repeat no position and never leave a capture on, each of which
 * `allows` must accept. They are searched for on positions, where no draw rule is at work.
 */
export function shuffleKings(game, plies, allows = () => true) {
  const seen = new Set([game.position.key, ...game.history.map(({ before }) => before.key)]);
  function search(position, left) {
    if (left === 0) return [];
    for (const move of position.legalMoves()) {
      const next = position.after(move);
      if (
        position.pieceAt(move.from).kind !== 'king' ||
        move.captures.length > 0 ||
        seen.has(next.key) ||
        !allows(move, position)
      ) {
        continue;
      }
      if (
        next.legalMoves().some((reply) => reply.captures.length > 0) ||
        !next.canMove(next.turn)
      ) {
        continue;
      }
      seen.add(next.key);
      const rest = search(next, left - 1);
      if (rest) return [move, ...rest];
    }
    return undefined;
  }
  const moves = search(game.position, plies);
  expect(moves, 'a line of quiet king moves').toBeDefined();
  for (const move of moves) game.play(move);
  return game;
}

/** A sample in a language in one of the guides; the first by default. */
export function sampleIn(page, language, index = 0) {
  const text = readFileSync(new URL(`../../docs/guides/${page}.md`, import.meta.url), 'utf8');
  return text.split(new RegExp(`\`\`\`${language}(?: live)?\n`))[index + 1].split('```')[0];
}
