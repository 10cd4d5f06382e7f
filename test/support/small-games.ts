import {
  createBoard,
  defineVariant,
  endgameLimit,
  Game,
  getVariant,
  noProgress,
  onePieceEach,
  opponentCannotMove,
  Position,
  repetition,
  selfCannotMove,
  stalemate,
} from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';

const OWN = { reason: 'own', description: 'a rule of our own' };

const DRAWS = {
  repetition,
  noProgress: (plies, resetBy) => noProgress({ plies, ...(resetBy && { resetBy }) }),
  // A move that can be taken back may restart this count, so that a detour can win.
  emptyPost: (plies, post, resetBy = 'leaving') =>
    endgameLimit({ plies, ending: 'an empty post', applies: (at) => !at.pieceAt(post), resetBy }),
  stalemate: () => stalemate,
  onePieceEach: () => onePieceEach,
  curfew: (plies, overridesWins) => ({
    ...OWN,
    overridesWins,
    start: () => 0,
    next: (played) => played + 1,
    isMet: (played) => played >= plies,
  }),
  thirdVisit: () => ({
    ...OWN,
    start: () => [],
    next: (ends, { move }) => [...ends, move.to],
    isMet: (ends) => ends.filter((square) => square === ends.at(-1)).length >= 3,
  }),
};

function kingOnFive(position) {
  const piece = position.pieceAt(5);
  return piece?.kind === 'king' ? { winner: piece.color, reason: 'hill' } : null;
}

const WINS = {
  usual: [opponentCannotMove],
  giveaway: [selfCannotMove],
  hill: [kingOnFive, opponentCannotMove],
};

function smallVariant(play, draws) {
  const [id, width, height, wins = 'usual'] = play.split(' ');
  const base = getVariant(id);
  return defineVariant({
    ...base,
    id: 'small',
    board: createBoard({ width: Number(width), height: Number(height), played: base.board.played }),
    layout: { rows: 1 },
    wins: WINS[wins],
    draws: draws.map(([name, ...settings]) => DRAWS[name](...settings)),
  });
}

/** `play` is a variant's id, a width, a height and any win rule; each of `draws` is a name and its settings. */
export function smallGame({ play, draws, fen, moves = [] }) {
  const game = new Game(smallVariant(play, draws), { fen, draws: 'claimed' });
  for (const move of moves) game.play(move);
  return game;
}

const PLAYS = [
  'english 4 4',
  'english 4 5',
  'english 5 5',
  'english 4 6',
  'english 5 4 giveaway',
  'english 5 6 hill',
  'russian 4 5',
  'russian 5 5 giveaway',
  'frisian 5 5',
  'turkish 4 4',
  'lasca 5 5',
];

const tablesByPlay = new Map();

/**
 * What `smallGame` takes: two or three pieces after some moves to and fro. Most are long wins, but
 * for the draw rules, and those are set so that they only just allow the win, or only just stop it.
 */
export function randomSmallGame(random) {
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const play = pick(PLAYS);
  const variant = tablesByPlay.get(play)?.variant ?? smallVariant(play, []);
  const { board, stacking } = variant;
  if (!stacking && !tablesByPlay.has(play)) {
    tablesByPlay.set(play, buildTables(variant, { pieces: 3 }));
  }

  function randomGame() {
    const free = [...board.squares];
    const colors = ['white', 'black', pick(['white', 'black'])].slice(0, between(2, 3));
    const pieces = colors.map((color) => {
      const [square] = free.splice(between(0, free.length - 1), 1);
      const isFar = board.coordinates(square).rank === (color === 'white' ? board.height - 1 : 0);
      return [square, { color, kind: isFar || random() < 0.75 ? 'king' : 'man' }];
    });
    const position = Position.from(variant, { turn: pick(['white', 'black']), pieces });
    const game = new Game(variant, { position });
    for (let plies = pick([0, 0, 1, 2, 3, 4, 5, 6]); plies > 0 && !game.outcome; plies--) {
      const last = game.history.at(-2)?.move;
      const back = game.legalMoves().find(({ from, to }) => from === last?.to && to === last.from);
      game.play(back && random() < 0.6 ? back : pick(game.legalMoves()));
    }
    if (game.outcome) game.undo();
    return { game, plies: tablesByPlay.get(play)?.probe(game.position)?.plies ?? 0 };
  }

  const tries = Array.from({ length: pick([1, 6, 6, 6]) }, randomGame);
  const { game, plies } = tries.sort((a, b) => b.plies - a.plies)[0];
  const near = () => Math.max(2, Math.min(12, plies) + between(-3, 2));
  const counted = pick([0, 0, 2]);
  const post = () => [pick(board.squares), pick(['leaving', 'leaving', 'nothing', 'capture'])];
  const draws = [
    random() < 0.8 && ['repetition', pick([2, 2, 3])],
    random() < 0.7 && [
      'noProgress',
      counted + game.ply + near(),
      pick(['capture-or-man-move', 'capture-or-crowning']),
    ],
    random() < 0.5 && !stacking && ['emptyPost', between(2, near() + 2), ...post()],
    random() < 0.15 && ['curfew', game.ply + near(), random() < 0.5],
    random() < 0.2 && [pick(['stalemate', 'thirdVisit', stacking ? 'stalemate' : 'onePieceEach'])],
  ].filter(Boolean);
  const all = { play, draws, fen: `${game.start.toJSON()}:H${counted}`, moves: [] };
  const replayed = smallGame(all);
  for (const { move } of game.history) {
    if (replayed.outcome) break;
    replayed.play(move);
  }
  return { ...all, moves: replayed.history.map(({ text }) => text) };
}
