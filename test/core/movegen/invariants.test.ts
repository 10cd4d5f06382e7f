import assert from 'node:assert/strict';
import {
  Cursor,
  formatFen,
  formatMove,
  formatPdn,
  gameFromJSON,
  gameFromPdn,
  isSymmetric,
  parseFen,
  parseMove,
  parsePdn,
  Position,
  positionFromBytes,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { check, playOut, SCENES, wholeGames } from '../../support/arbitraries.js';
import { expectError, identity } from '../../support/helpers.js';
import { referenceFen } from '../../support/reference.js';
import { faultsOf } from '../../support/strict-pdn.js';

const other = (color) => (color === 'white' ? 'black' : 'white');
const swapped = ({ color, kind, under }) => ({
  color: other(color),
  kind,
  under: under?.map(swapped),
});
const countAll = (position, side) =>
  position
    .pieces()
    .flatMap(([, top]) => [top, ...(top.under ?? [])])
    .filter(({ color }) => color === side).length;
const snapshot = (game) => [
  game.toFen(),
  game.outcome,
  game.drawCounts,
  game.canClaimDraw,
  game.legalMoves(),
  game.history.map(({ move }) => move),
];

// The innermost loops use `assert`, since an `expect` costs more than the move that it checks.
describe.each(SCENES)('%s', (title, scenes, weight) => {
  const always = (name, property) =>
    test(name, () => check(25 * weight, scenes, (scene) => void property(scene)));
  const inShortAndWholeGames = (name, property) => {
    always(name, property);
    test(`${name}, in whole games`, () =>
      check(2 * weight, wholeGames(title, scenes), (scene) => void property(scene)));
  };
  const forEachMove = (name, property) =>
    always(name, (scene) => {
      for (const move of scene.position.legalMoves().slice(0, 12)) {
        property({ ...scene, move, after: scene.position.after(move) });
      }
    });

  forEachMove(
    'pieces are conserved but for captures',
    ({ position, move, after, variant, rules }) => {
      const { turn } = position;
      expect([countAll(after, turn), countAll(after, other(turn))]).toEqual([
        countAll(position, turn),
        countAll(position, other(turn)) - (rules.stacks ? 0 : move.captures.length),
      ]);
      const changed = variant.board.squares.filter(
        (square) =>
          JSON.stringify(position.pieceAt(square)) !== JSON.stringify(after.pieceAt(square)),
      );
      expect(
        changed.filter((square) => ![move.from, move.to, ...move.captures].includes(square)),
      ).toEqual([]);
    },
  );

  forEachMove('men never step back', ({ position, move, variant: { board } }) => {
    if (position.pieceAt(move.from).kind === 'king' || move.captures.length > 0) return;
    const advance = board.coordinates(move.to).rank - board.coordinates(move.from).rank;
    expect(position.turn === 'white' ? advance : -advance).toBeGreaterThanOrEqual(0);
  });

  forEachMove('crowning is exact', ({ position, move, after, rules, reference }) => {
    const wasMan = position.pieceAt(move.from).kind === 'man';
    const decisive = rules.crowning === 'continues-as-king' ? move.path.slice(1) : [move.to];
    const crowned = wasMan && decisive.some((square) => reference.crowns(square, position.turn));
    expect([move.promotes, after.pieceAt(move.to).kind]).toEqual([
      crowned,
      wasMan && !crowned ? 'man' : 'king',
    ]);
  });

  forEachMove('after leaves its position untouched', ({ position, fen }) => {
    expect(formatFen(position, { squares: 'numeric' })).toBe(fen);
  });

  forEachMove('FEN and move text round-trip', ({ position, move, after, variant }) => {
    for (const squares of ['numeric', 'algebraic']) {
      const fen = formatFen(after, { squares });
      assert(parseFen(variant, fen).equals(after), fen);
      for (const fullRoute of [false, true]) {
        const text = formatMove(position, move, { squares, fullRoute });
        assert.deepEqual(parseMove(position, text), move);
      }
    }
  });

  always('captures are compulsory and complete, and precedence holds', ({ position, rules }) => {
    const moves = position.legalMoves();
    const captures = moves.filter((move) => move.captures.length > 0);
    if (rules.compulsory) expect([0, moves.length]).toContain(captures.length);
    if (rules.precedence[0] === 'mostPieces') {
      expect(new Set(captures.map((move) => move.captures.length)).size).toBeLessThan(2);
    }
    for (const { path } of captures.slice(0, rules.mayStopEarly ? 0 : 3)) {
      expect(position.followRoute(path).next).toEqual([]);
      expect(position.followRoute(path.slice(0, -1)).move).toBeNull();
    }
  });

  always(
    'swapping colours and turning the board mirrors the moves',
    ({ position, state, variant, rules, reference }) => {
      const { places, line, crowns } = reference;
      const turned = (square) => places.length + 1 - square;
      const looksAlike = places.every(([file, rank], index) => {
        const [square, twin] = [index + 1, turned(index + 1)];
        return (
          String(places[twin - 1]) === String([rules.width - 1 - file, rules.height - 1 - rank]) &&
          crowns(square, 'white') === crowns(twin, 'black') &&
          line(square, [1, 1], 'white').length === line(twin, [1, 1], 'black').length
        );
      });
      expect(isSymmetric(variant)).toBe(looksAlike);
      if (!looksAlike) return expectError(() => position.flipped(), 'invalid-argument', 'flipped');
      if (rules.allows || rules.precedence.includes('highestEnd')) return;
      const pieces = new Map(
        [...state.pieces].map(([square, piece]) => [turned(square), swapped(piece)]),
      );
      const runs = Object.fromEntries(
        Object.entries(state.runs).map(([color, { king, moves }]) => [
          other(color),
          { king: turned(king), moves },
        ]),
      );
      const mirror = parseFen(variant, referenceFen({ turn: other(state.turn), pieces, runs }));
      expect(position.flipped().equals(mirror)).toBe(true);
      const expected = position
        .legalMoves()
        .map(({ from, to, captures, ...rest }) =>
          identity({ ...rest, from: turned(from), to: turned(to), captures: captures.map(turned) }),
        );
      expect(mirror.legalMoves().map(identity).sort()).toEqual(expected.sort());
    },
  );

  forEachMove('bytes and pieces round-trip', ({ position, after, variant }) => {
    expect(positionFromBytes(variant, after.toBytes()).equals(after)).toBe(true);
    expect(after.toBytes()).not.toEqual(position.toBytes());
    const built = Position.from(variant, { turn: after.turn, pieces: after.pieces().reverse() });
    expect(formatFen(built)).toBe(formatFen(after).replace(/:\+.*/, ''));
  });

  inShortAndWholeGames('undo and redo restore everything', (scene) => {
    const game = playOut(scene);
    const neverUndone = playOut({ ...scene, choices: [] });
    const snapshots = [snapshot(neverUndone)];
    for (const { move } of game.history) {
      neverUndone.play(move);
      snapshots.push(snapshot(neverUndone));
    }
    while (game.undo()) expect(snapshot(game)).toEqual(snapshots[game.ply]);
    expect(game.ply).toBe(0);
    while (game.redo());
    expect(snapshot(game)).toEqual(snapshots.at(-1));
  });

  inShortAndWholeGames('a game survives JSON and PDN', (scene) => {
    const game = playOut(scene);
    const options = scene.variant.id === 'generated' ? { variant: scene.variant } : {};
    expect(snapshot(gameFromJSON(JSON.stringify(game), options))).toEqual(snapshot(game));
    const pdn = game.toPdn();
    expect(snapshot(gameFromPdn(pdn, options))).toEqual(snapshot(game));
    expect(formatPdn(parsePdn(pdn, options))).toBe(pdn);

    const pick = (index, ...values) => values[(scene.choices[index] ?? 0) % values.length];
    const format = { squares: pick(0, 'numeric', 'algebraic'), fullRoute: pick(1, false, true) };
    expect(faultsOf(game.toPdn(format))).toEqual([]);
    const older = {
      captureSeparator: pick(2, 'x', 'game-type'),
      terminator: pick(3, '*', 'result'),
    };
    const [again] = parsePdn(game.toPdn({ ...format, ...older }), options);
    expect([snapshot(gameFromPdn(again)), again.problems]).toEqual([snapshot(game), []]);
  });

  inShortAndWholeGames(
    'the cursor keeps in step with Position',
    ({ position, choices, variant }) => {
      const cursor = new Cursor(position);
      const line = [position];
      const expectInStep = (expected) => {
        const moves = expected.legalMoves();
        assert.deepEqual(
          [cursor.countMoves(), cursor.generate(), cursor.turn, cursor.hash],
          [moves.length, moves.length, expected.turn, new Cursor(expected).hash],
        );
        assert(cursor.toPosition().equals(expected));
        for (const color of ['white', 'black']) {
          assert.deepEqual(
            [cursor.canMove(color), cursor.canCapture(color)],
            [
              expected.canMove(color),
              expected
                .withTurn(color)
                .legalMoves()
                .some(({ captures }) => captures.length > 0),
            ],
          );
        }
        assert.equal(new Set(moves.map((_, move) => cursor.code(move))).size, moves.length);
        const victimsOf = (move, out = []) => out.slice(0, cursor.victims(move, out));
        assert.equal(
          expected
            .pieces()
            .map(([square]) => cursor.countUnder(square, 'black'))
            .join(),
          expected
            .pieces()
            .map(([, { under = [] }]) => under.filter(({ color }) => color === 'black').length)
            .join(),
        );
        const described = moves.map((_, move) => [
          cursor.toMove(move),
          cursor.from(move),
          cursor.to(move),
          cursor.isCapture(move),
          cursor.promotes(move),
          victimsOf(move),
        ]);
        assert.equal(
          JSON.stringify(described),
          JSON.stringify(
            moves.map((move) => [
              move,
              move.from,
              move.to,
              move.captures.length > 0,
              move.promotes,
              move.captures,
            ]),
          ),
        );
      };
      for (const choice of choices) {
        expectInStep(line.at(-1));
        if (cursor.generate() === 0) break;
        line.push(line.at(-1).after(cursor.toMove(choice % cursor.generate())));
        cursor.make(choice % cursor.generate());
      }
      for (const color of ['white', 'black']) {
        for (const kind of ['man', 'king']) {
          const squares = [];
          const expected = variant.board.squares.filter(
            (square) =>
              line.at(-1).pieceAt(square)?.color === color && cursor.pieceAt(square).kind === kind,
          );
          expect([
            cursor.squares(color, kind, squares),
            cursor.count(color, kind),
            squares.sort((a, b) => a - b),
          ]).toEqual([expected.length, expected.length, expected]);
        }
      }
      expect(cursor.depth).toBe(line.length - 1);
      while (cursor.depth > 0) {
        cursor.unmake();
        expectInStep(line[cursor.depth]);
      }
    },
  );
});
