import {
  antidraughts,
  brazilian,
  brazilianNationalDraws,
  czech,
  defineVariant,
  english,
  frisian,
  getVariant,
  international,
  longDiagonalLimit,
  mutualBlockade,
  noProgress,
  pool,
  portuguese,
  russian,
  spantsiretti,
  turkish,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { expectError, played, shuffleKings } from '../../support/helpers.js';

const withDraws = (variant, draws) => defineVariant({ ...variant, id: 'house', draws });
const brazilNational = withDraws(brazilian, brazilianNationalDraws());
const fmjdLater = withDraws(international, [...international.draws, longDiagonalLimit()]);
const onLongDiagonal = (board, square) =>
  board.coordinates(square).file === board.coordinates(square).rank;
const blackHoldsDiagonal = (move, { turn, variant }) =>
  onLongDiagonal(variant.board, move.to) === (turn === 'black');
const nobodyOnDiagonal = (move, { variant }) => !onLongDiagonal(variant.board, move.to);

/** The game goes on one ply short of the limit, and is drawn at it. */
function expectDrawAfter(game, plies, reason, allows) {
  shuffleKings(game, plies, allows);
  expect(game.outcome).toEqual({ winner: null, reason });
  expect(game.legalMoves()).toEqual([]);
  game.undo();
  expect(game.outcome).toBeNull();
  expect(Math.min(...game.drawCounts.map(({ pliesLeft }) => pliesLeft))).toBe(1);
}

describe('repetition', () => {
  const THIRD = [
    'english',
    'international',
    'brazilian',
    'canadian',
    'turkish',
    'russian',
    'pool',
    'spanish',
    'portuguese',
    'czech',
    'thai',
    'spantsiretti',
    'antidraughts',
    'killer',
  ];

  /** Two kings each, in opposite corners, and a there-and-back cycle of four plies. */
  function cycling(id) {
    const variant = getVariant(id);
    const last = variant.board.squares.length;
    const game = played(variant, `W:WK${last},K${last - 1}:BK1,K${id === 'turkish' ? 9 : 2}`);
    const [white, black] = shuffleKings(game.clone(), 2).history.map(({ move }) => move);
    return [
      game,
      [white, black, { from: white.to, to: white.from }, { from: black.to, to: black.from }],
    ];
  }

  test.each([...THIRD.map((id) => [id, 3]), ['italian', 4]])(
    '%s draws when a position occurs %i times',
    (id, times) => {
      const [game, cycle] = cycling(id);
      for (let ply = 0; ply < 4 * (times - 1); ply++) {
        expect(game.outcome).toBeNull();
        game.play(cycle[ply % 4]);
      }
      expect(game.outcome).toEqual({ winner: null, reason: 'repetition' });
    },
  );

  test.each(['frisian', 'frysk'])('%s has no such rule', (id) => {
    const game = played(getVariant(id), 'W:WK46,K47:BK4,K5', '47-42 4-9 42-47 9-4 '.repeat(4));
    expect(game.outcome).toBeNull();
  });

  test('occurrences need not be consecutive', () => {
    const game = played(
      english,
      'W:WK32:BK1',
      '32-28 1-5 28-32 5-1 32-27 1-6 27-24 6-9 24-28 9-5 28-32',
    );
    expect(game.outcome).toBeNull();
    game.play('5-1');
    expect(game.outcome.reason).toBe('repetition');
  });

  test('the side to move is part of the position', () => {
    const game = played(
      russian,
      'W:WKc1,a3:BKh8,h4',
      'c1-e3 h8-g7 e3-d2 g7-h8 d2-c1 h8-g7 c1-d2 g7-h8 d2-c1',
    );
    expect(game.outcome).toBeNull();
  });

  test('sideways steps by Turkish men repeat', () => {
    const game = played(turkish, 'W:Wa2,h2:Ba7,h7', 'a2-b2 a7-b7 b2-a2 b7-a7 '.repeat(2));
    expect(game.outcome.reason).toBe('repetition');
  });

  test("a man's advance starts afresh", () => {
    const game = played(
      english,
      'W:WK32,29:BK1,4',
      '32-28 1-5 28-32 5-1 29-25 4-8 32-28 1-5 28-32 5-1',
    );
    expect(game.outcome).toBeNull();
  });
});

describe('the king-move counter', () => {
  const EIGHT = 'W:WKc1,Ke1,a3,g1:BKd8,Kf8,h6,b8';
  const TEN = 'W:WK48,K49,46,50:BK2,K3,1,5';
  const MIRRORED = 'W:WKd1,Kf1,h3,b1:BKc8,Ke8,a6,g8';

  test.each([
    ['english', 80, EIGHT],
    ['italian', 80, MIRRORED],
    ['international', 50, TEN],
    ['canadian', 50, 'W:WK69,K70,67,72:BK3,K4,1,6'],
    ['killer', 50, TEN],
    ['russian', 30, EIGHT],
    ['brazilian', 30, EIGHT],
    ['spantsiretti', 30, 'W:WKc1,Ke1,a3,g1:BKd8,Kf8,j8,b8'],
    ['czech', 30, EIGHT],
    ['pool', 60, EIGHT],
    ['portuguese', 40, MIRRORED],
    ['spanish', 40, MIRRORED],
  ])('%s draws after %i plies', (id, plies, fen) => {
    expectDrawAfter(played(getVariant(id), fen), plies, 'no-progress');
  });

  test("Brazil's national rules draw after 40 plies", () => {
    expectDrawAfter(played(brazilNational, EIGHT), 40, 'no-progress');
  });

  test.each([
    ['thai', EIGHT],
    ['antidraughts', TEN],
    ['turkish', 'W:WKa1,Kc1:BKf8,Kh8'],
    ['frisian', 'W:WK46,K47:BK4,K5'],
  ])('%s has none', (id, fen) => {
    expect(shuffleKings(played(getVariant(id), fen), 170).outcome).toBeNull();
  });

  test.each([
    ["a man's move", 'W:WK32,29:BK1,K2:H79', '29-25'],
    ['a crowning', 'W:WK32,8:BK1,K2:H79', '8-4'],
    ['a capture by a king', 'W:WK32,K29:BK1,K2,27:H79', '32x23'],
  ])('%s resets it', (_, fen, move) => {
    expectDrawAfter(played(english, fen, move), 80, 'no-progress');
  });

  test("a FEN's H field sets it", () => {
    expectDrawAfter(played(international, `${TEN}:H47:F60`), 3, 'no-progress');
  });

  test('a win on the last ply comes first', () => {
    expect(played(english, 'W:WK10,14:B5:H79', '10-6').outcome.reason).toBe('no-progress');
    expect(played(english, 'W:WK13,14:B5:H79', '13-9').outcome).toEqual({
      winner: 'white',
      reason: 'no-moves',
    });
  });
});

describe('endings', () => {
  test.each([
    ['international KKK', international, 'W:WK47,K48,K49:BK3', 32],
    ['international KKM', international, 'W:WK47,K48,50:BK3', 32],
    ['international KMM, for Black', international, 'W:WK48:BK3,1,5', 32],
    ['international KK', international, 'W:WK47,K48:BK3', 10],
    ['international KM', international, 'W:WK47,50:BK3', 10],
    ['international K', international, 'W:WK47:BK3', 10],
    ['canadian KKK', getVariant('canadian'), 'W:WK68,K69,K70:BK3', 32],
    ['russian KKK', russian, 'W:WKc1,Ke1,Kg1:BKd8', 30, nobodyOnDiagonal],
    ['russian KK', russian, 'W:WKc1,Ke1:BKd8', 10],
    ['russian, long diagonal', russian, 'W:WKc1,Ke1,a3:BKh8', 10, blackHoldsDiagonal],
    ['brazilian, long diagonal', brazilian, 'W:WKc1,a5,a3:BKh8', 10, blackHoldsDiagonal],
    ['the later FMJD long diagonal', fmjdLater, 'W:WK47,K48,K49:BK5', 10, blackHoldsDiagonal],
    [
      'international, where the long diagonal is nothing special',
      international,
      'W:WK47,K48,K49:BK5',
      32,
      blackHoldsDiagonal,
    ],
    ['spantsiretti, likewise', spantsiretti, 'W:WKc1,Ke1,Kg1:BKh8', 30, blackHoldsDiagonal],
    ['pool KKK', pool, 'W:WK30,K31,K32:BK2', 26],
    ['portuguese KKK on the long diagonal', portuguese, 'W:WKh1,Kd1,Kb1:BKe8', 24],
    ['frisian KK', frisian, 'W:WK47,K48:BK5', 14],
    ['Brazil: KK against KK', brazilNational, 'W:WKc1,Ke1:BKd8,Kf8', 10],
    ['Brazil: KK against KM', brazilNational, 'W:WKc1,Ke1:BKd8,h6', 10],
  ])('%s', (_, variant, fen, plies, allows) => {
    expectDrawAfter(played(variant, fen), plies, 'endgame-limit', allows);
  });

  const endingCounts = (game) =>
    game.drawCounts
      .filter(({ reason }) => reason === 'endgame-limit')
      .map(({ pliesLeft }) => pliesLeft);

  test.each([
    ['four pieces against a king', international, 'W:WK47,K48,K49,50:BK3', '', []],
    ['men alone', international, 'W:W7,48,50:BK26', '', []],
    ['a king with a man beside it', international, 'W:WK47,K48:BK3,5', '', []],
    ['a lone man', international, 'W:WK47,K48:B5', '', []],
    ['the first crowning starts the count', international, 'W:W7,48,50:BK25', '7-1', [32]],
    ['a capture starts the count', international, 'W:WK47,K48,50:BK3,42', '47x38', [32]],
    ["a man's move does not reset it", international, 'W:WK47,K48,50:BK3', '50-45', [31]],
    ['a further crowning does not reset it', international, 'W:WK47,K48,7:BK15', '7-1', [31]],
    [
      'a capture in the 5-move ending does not reset it',
      international,
      'W:WK47,14:BK3',
      '47-36 3x25',
      [8],
    ],
    [
      'the 16-move count runs on beside the 5-move one',
      international,
      'W:WK47,K49,14:BK3',
      '47-36 3x25',
      [30, 10],
    ],
    [
      'it runs on when the only king is lost',
      international,
      'W:WK14,45,50:BK3',
      '45-40 3x25',
      [30],
    ],
    ['killer has no such counts', getVariant('killer'), 'W:WK47,K48:BK3', '', []],
    ['czech has none', czech, 'W:WKc1:BKd8', '', []],
    ['antidraughts has none', antidraughts, 'W:WK47:BK3', '', []],
    ['russian: four kings and a man', russian, 'W:WKa1,Kc1,Ke1,Kg1,h2:BKd8', '', [30, 120]],
    ['russian: seven pieces', russian, 'W:WKc1,a1,e1,g1:BKd8,b8,h8', 'a1-b2', [119]],
    ['russian: eight pieces', russian, 'W:WKc1,a1,e1,g1:BKd8,b8,f8,h8', '', []],
    ['russian: a side with no king', russian, 'W:WKc1,a1:Bb8,h8', '', []],
    ['russian: five pieces', russian, 'W:WKc1,a1,e1:BKd8,h8', 'a1-b2', [59]],
    [
      'russian: a crowning resets 7.2.6',
      russian,
      'W:WKc1,a1,a7:BKd8,h8',
      'a1-b2 h8-g7 a7-b8',
      [60],
    ],
    ['russian: a capture resets 7.2.6', russian, 'W:WKc1,a1,g5:BKd8,h8', 'a1-b2 d8xh4', [60]],
    [
      'russian: leaving the diagonal ends 7.2.7',
      russian,
      'W:WKc1,a5,a3:BKh8',
      'c1-d2 h8-f6 d2-c1 f6-h4',
      [56],
    ],
    [
      'russian: returning to it restarts 7.2.7',
      russian,
      'W:WKc1,a5,a3:BKh8',
      'c1-d2 h8-f6 d2-c1 f6-h4 c1-d2 h4-f6',
      [54, 10],
    ],
    ['russian: a shared diagonal', russian, 'W:WKc1,a1,a3:BKh8', '', [60]],
    ['pool: two kings and a man', pool, 'W:WK30,K31,32:BK2', '', []],
    ['portuguese: not yet on the diagonal', portuguese, 'W:WKf1,Kd1,Kb1:BKe8', '', []],
    [
      'portuguese: leaving the diagonal changes nothing',
      portuguese,
      'W:WKg2,Kd1,Kb1:BKe8',
      'g2-f1',
      [23],
    ],
    ['portuguese: a capture ends it', portuguese, 'W:WKh1,Kf7,Kd1:BKe8', 'd1-a4 e8xh5', []],
    ['frisian: a king and a man', frisian, 'W:WK47,48:BK5', '', []],
    ['Brazil: KKK against KK', brazilNational, 'W:WKc1,Ke1,Kg1:BKd8,Kf8', '', []],
    ['Brazil: KK against M', brazilNational, 'W:WKc1,Ke1:Bd8', '', []],
    ['russian: White has no king', russian, 'W:Wc1,a1:BKb8,h8', '', []],
    ['Brazil: KM against KM', brazilNational, 'W:WKc1,a3:BKd8,h6', '', []],
    ["Brazil: a man's move does not reset it", brazilNational, 'W:WKc1,a3:BKd8', 'a3-b4', [9]],
  ])('%s', (_, variant, fen, moves, expected) => {
    expect(endingCounts(played(variant, fen, moves))).toEqual(expected);
  });

  test.each([
    [60, 'W:WKc1,Ke1:BKd8,Kf8'],
    [120, 'W:WKc1,Ke1,Kg1:BKb8,Kd8,Kf8'],
  ])('russian 7.2.6 draws after %i plies', (plies, fen) => {
    // The king-move counter would come first, so it is left out.
    const variant = withDraws(
      russian,
      russian.draws.filter(({ reason }) => reason !== 'no-progress'),
    );
    expectDrawAfter(played(variant, fen), plies, 'endgame-limit');
  });
});

describe('insufficient material', () => {
  const DRAWN = { winner: null, reason: 'insufficient-material' };

  test.each(['automatic', 'claimed'])(
    'Turkish one against one is drawn at once, in %s mode',
    (draws) => {
      const game = played(turkish, 'W:Wd4:Bd5,Kh6', '', { draws });
      expect(game.outcome).toBeNull();
      game.play('d4xd6');
      expect(game.outcome).toEqual(DRAWN);
    },
  );

  test('Turkish two against one goes on', () => {
    expect(['W:Wa2,h2:Bd7', 'W:Wa2:Bd7,h7'].map((fen) => played(turkish, fen).outcome)).toEqual([
      null,
      null,
    ]);
  });

  test('a draw that needs a claim does not hide one that needs none', () => {
    const variant = withDraws(turkish, [noProgress({ plies: 1 }), ...turkish.draws]);
    expect(played(variant, 'W:WKa1:BKh8:H1', '', { draws: 'claimed' }).outcome).toEqual(DRAWN);
  });

  test.each([
    ['is drawn', 'W:WK47:BK3', DRAWN],
    ['goes on if a capture is available', 'W:WK46:BK23', null],
    ['goes on if the mover cannot escape', 'W:WK46:BK5', null],
    ['needs two kings', 'W:WK47:B3', null],
  ])('Frisian king against king %s', (_, fen, outcome) => {
    expect(played(frisian, fen).outcome).toEqual(outcome);
  });
});

describe('house rules', () => {
  const forty = withDraws(english, [noProgress({ plies: 80, resetBy: 'capture-or-crowning' })]);

  test("the house count runs through a man's move", () => {
    expectDrawAfter(played(forty, 'W:WK32,29:BK1,K2', '29-25'), 79, 'no-progress');
  });

  test.each([
    ['a crowning', 'W:WK32,8:BK1,K2:H79', '8-4'],
    ['a capture', 'W:WK32,K29:BK1,K2,27:H79', '32x23'],
  ])('%s resets it', (_, fen, move) => {
    expectDrawAfter(played(forty, fen, move), 80, 'no-progress');
  });

  const blockade = withDraws(english, [mutualBlockade]);
  const LOCKED = 'W:W21-28:B1,13-20';

  test('a mutual blockade loses for the mover, unless the house rule draws it', () => {
    const fen = 'W:W17-24:B9-16';
    expect(played(english, fen).outcome).toEqual({ winner: 'black', reason: 'no-moves' });
    expect(played(blockade, fen, '', { draws: 'claimed' }).outcome).toEqual({
      winner: null,
      reason: 'blocked',
    });
  });

  test('it needs both sides blocked, and both on the board', () => {
    expect(played(blockade, LOCKED).outcome).toEqual({ winner: 'black', reason: 'no-moves' });
    expect(played(blockade, 'B:W9,14:B5').outcome).toEqual({ winner: 'white', reason: 'no-moves' });
    expect(played(blockade, 'B:W1:B').outcome).toEqual({ winner: 'white', reason: 'no-pieces' });
  });
});

describe('claimed draws', () => {
  const CYCLE = '32-28 1-5 28-32 5-1 ';

  test('play goes on until a claim', () => {
    const game = played(english, 'W:WK32:BK1', CYCLE, { draws: 'claimed' });
    expect(game.canClaimDraw).toBe(false);
    expectError(() => game.claimDraw(), 'no-draw-to-claim');
    for (const move of CYCLE.trim().split(' ')) game.play(move);
    expect([game.outcome, game.canClaimDraw]).toEqual([null, true]);
    game.claimDraw();
    expect([game.outcome, game.canClaimDraw]).toEqual([
      { winner: null, reason: 'repetition' },
      false,
    ]);
    expectError(() => game.claimDraw(), 'game-over');
  });

  test('a repetition that is passed up lapses, while a spent count stays open', () => {
    expect(
      played(english, 'W:WK32:BK1', `${CYCLE}${CYCLE}32-27`, { draws: 'claimed' }).canClaimDraw,
    ).toBe(false);
    const game = played(english, 'W:WK32:BK1:H80', '32-27', { draws: 'claimed' });
    expect([game.canClaimDraw, game.drawCounts]).toEqual([
      true,
      [
        {
          id: 'no-progress',
          plies: 80,
          reason: 'no-progress',
          description: '80 plies without a capture or a move by a man',
          pliesLeft: 0,
        },
      ],
    ]);
  });

  test('a repetition is found after hundreds of other positions', () => {
    const game = shuffleKings(played(english, 'W:WK31,K32:BK1,K2', '', { draws: 'claimed' }), 300);
    const onlyRepetition = played(withDraws(english, [english.draws[0]]), 'W:WK31,K32:BK1,K2');
    const seen = new Map([[onlyRepetition.position.key, 1]]);
    const moves = game.history.map(({ move }) => move);
    const [white, black] = moves.slice(-2).map(({ from, to }) => ({ from: to, to: from }));
    for (const move of [...moves, white, black, ...moves.slice(-2), white, black]) {
      if (onlyRepetition.outcome) break;
      onlyRepetition.play(move);
      const { key } = onlyRepetition.position;
      seen.set(key, (seen.get(key) ?? 0) + 1);
      expect(onlyRepetition.outcome !== null).toBe(seen.get(key) === 3);
    }
    expect(onlyRepetition.outcome.reason).toBe('repetition');
  });
});
