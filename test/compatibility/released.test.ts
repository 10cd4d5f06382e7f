import * as library from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { fixture } from '../support/helpers.js';

const released = (name) => JSON.parse(fixture(`released/${name}.json`).toString());
const { english, Position } = library;

const INSTANCES = {
  Cursor: new library.Cursor(Position.initial(english)),
  DraughtsError: new library.DraughtsError('malformed', ''),
  Game: new library.Game(english),
  IllegalMoveError: new library.IllegalMoveError({
    code: 'malformed',
    message: '',
    candidates: [],
  }),
  Position: Position.initial(english),
};

test.each(released('exports'))('$name is still exported', ({ name, type, members = [] }) => {
  expect(typeof library[name]).toBe(type);
  const has = (member) =>
    member.startsWith('static ') ? member.slice(7) in library[name] : member in INSTANCES[name];
  expect(members.filter((member) => !has(member))).toEqual([]);
});

describe.each(released('games'))('a stored $variant game', ({ saved, pdn, fen, winner }) => {
  test.each([
    ['JSON', () => library.gameFromJSON(saved)],
    ['PDN', () => library.gameFromPdn(pdn)],
  ])('opens whole from %s', (_, load) => {
    const game = load();
    expect([game.variant.id, game.ply, game.toFen(), game.outcome.winner, game.tags.Event]).toEqual(
      [saved.variant, saved.moves.split(' ').length, fen, winner, saved.tags.Event],
    );
    expect(library.parseFen(game.variant, fen).equals(game.position)).toBe(true);
  });
});

// The order of moves may change between releases.
const inAnyOrder = (text) => text.split('\n').sort();

test.each(released('commands'))('draughtskit $args', async ({ args, input, code, out }) => {
  const result = await cli(args, input);
  expect([result.code, out && inAnyOrder(result.out)]).toEqual([code, out && inAnyOrder(out)]);
});
