// The program that every runtime runs. It uses nothing that a bare JavaScript engine lacks.
import * as d from 'draughtskit';
import { gameFilter, summarize } from 'draughtskit/archives';
import { buildTables, loadTables } from 'draughtskit/endgames';
import { createEncoder } from 'draughtskit/learning';
import { LiveGame, liveGameFromJSON } from 'draughtskit/live';
import { OpeningBook, threeMove } from 'draughtskit/openings';
import { findPuzzles, reviewGame } from 'draughtskit/review';
import { chooseMove, loadWeights, search, trainWeights } from 'draughtskit/search';
import { createGameState, gameFromState, gameReducer } from 'draughtskit/state';
import { weightsFor } from 'draughtskit/weights';
import { FILES } from './files.js';

const throughJSON = (value) => JSON.parse(JSON.stringify(value));

function errorOf(action) {
  try {
    return action();
  } catch (error) {
    return error instanceof d.DraughtsError ? error.code : String(error);
  }
}

function played(variant, moves, options) {
  const game = new d.Game(variant, options);
  for (const move of moves.split(' ')) game.play(move);
  return game;
}

function seeded() {
  let seed = 1;
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Each of these has an answer that is known from elsewhere. */
const KNOWN = {
  perft: () =>
    ['english', 'russian', 'international', 'frisian', 'canadian'].map((id) =>
      d.perft(d.Position.initial(d.getVariant(id)), 5),
    ),

  playing() {
    const game = played(d.english, '11-15 22-18');
    const refusals = ['9-13', '21-17', 'ход'].map((move) => game.validate(move).error.code);
    game.play(game.legalMoves()[0]);
    return [refusals, game.history.map(({ text }) => text), errorOf(() => game.play('1-5'))];
  },

  fen() {
    const position = d.parseFen(d.international, 'W:WK46,31-33:B18.');
    const loaded = d.positionFromBytes(d.international, position.toBytes());
    return [d.formatFen(loaded), errorOf(() => d.parseFen(d.english, 'W:W33:B1'))];
  },

  pdn() {
    const text = '[White "Иванов"]\n[GameType "25"]\n1.\u00a0с3-d4 {é} f6-e5 2. d4:f6 g7:e5 *';
    const game = d.gameFromPdn(d.gameFromPdn(text).toPdn());
    return [game.variant.id, game.tags.White, game.history.map(({ text }) => text)];
  },

  async streams() {
    async function* chunks() {
      yield '[White "Müller"] [Date "1950.03.02"] [GameType "20"] 1. 32-';
      yield '28 19-23 2-0 [White "Other"] [GameType "20"] 1. 33-29 0-2';
    }
    const isWanted = gameFilter({ player: 'muller', from: '1950' });
    const found = [];
    for await (const game of d.readPdn(chunks())) found.push([game.moves.length, isWanted(game)]);
    return found;
  },

  houseRules() {
    const rules = { extends: 'english', id: 'kitchen', wins: ['self-cannot-move'] };
    const game = played(d.variantFromJSON(rules), '22x15', { fen: 'W:W22:B18' });
    const copies = [d.gameFromJSON(JSON.stringify(game)), d.gameFromPdn(game.toPdn())];
    return copies.map(({ variant, outcome }) => [variant.id, outcome.winner]);
  },

  state() {
    const actions = [
      { type: 'move', move: '11-15' },
      { type: 'move', move: '22-18' },
      { type: 'undo' },
      { type: 'redo' },
      { type: 'move', move: '9-13' },
    ];
    const state = actions.reduce(
      (before, action) => gameReducer(throughJSON(before), action),
      createGameState(d.english),
    );
    return [gameFromState(state).ply, state.refusal.code, state.legalMoves.map(({ text }) => text)];
  },

  live() {
    const live = new LiveGame(new d.Game(d.international), { timeControl: '180+2' });
    live.act('white', { type: 'move', move: '32-28', ply: 0 }, 1000);
    live.act('black', { type: 'move', move: '18-23', ply: 1 }, 2000);
    live.act('white', { type: 'move', move: '38-32', ply: 2 }, 12_000);
    return liveGameFromJSON(JSON.stringify(live)).times(15_000);
  },

  search() {
    const shot = d.parseFen(d.international, 'W:W26,27,32,38:B16,17');
    const limits = [{ depth: 6 }, { depth: 6, weights: weightsFor(d.international) }];
    return limits.map((options) => {
      const { move, winIn } = search(shot, options);
      return [d.formatMove(shot, move), winIn];
    });
  },

  timedSearch() {
    const game = new d.Game(d.english);
    return game.validate(search(game, { milliseconds: 5 }).move).ok;
  },

  tables() {
    const tables = loadTables(d.english, buildTables(d.english, { pieces: 2 }).toBytes());
    const counts = { win: 0, draw: 0, loss: 0 };
    for (const white of d.english.board.squares) {
      for (const black of d.english.board.squares.filter((square) => square !== white)) {
        counts[tables.probe(d.parseFen(d.english, `W:WK${white}:BK${black}`)).result]++;
      }
    }
    return counts;
  },
};

/** For these, the runtimes need only agree. */
const AGREED = {
  games: () =>
    d.variants.map((variant) => {
      const random = seeded();
      const game = new d.Game(variant);
      while (game.ply < 40 && !game.outcome) {
        const moves = game.legalMoves();
        game.play(moves[Math.floor(random() * moves.length)]);
      }
      return [
        d.gameFromJSON(JSON.stringify(game)).toPdn(),
        d.gameFromPdn(game.toPdn()).toFen(),
        d.formatDiagram(game.position),
        game.validate({ from: 1, to: 2 }).error?.message,
        chooseMove(game, { level: 3, random }),
      ];
    }),

  files: () =>
    FILES.flatMap((text) => d.parsePdn(text)).map(({ tags, moves, problems }) => [
      summarize(tags),
      moves.length,
      problems,
    ]),

  tree() {
    const tree = d.treeFromPdn('[GameType "21"] 1. 11-15 {Ход} (1. 9-13?!) 23-19 *');
    return [d.treeFromJSON(JSON.stringify(tree)).toPdn(), d.formatSvg(tree.root.position)];
  },

  searches: () =>
    [d.english, d.international, d.turkish, d.bashni].flatMap((variant) =>
      [undefined, weightsFor(variant)].map((weights) =>
        search(new d.Game(variant), { nodes: 2000, weights }),
      ),
    ),

  async review() {
    const tree = d.treeFromPdn('[GameType "20"] 1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 0-2');
    const { moves } = await reviewGame(tree, { nodes: 500 });
    const puzzles = await findPuzzles(tree, { nodes: 500 });
    return [moves.map(({ verdict }) => verdict), puzzles.map((puzzle) => puzzle.toPdn())];
  },

  training() {
    const weights = trainWeights(d.english, { games: 1, random: seeded() });
    return loadWeights(d.english, weights.toBytes()).games;
  },

  openings() {
    const book = new OpeningBook(d.english);
    book.add(threeMove.start(0));
    return OpeningBook.fromBytes(d.english, book.toBytes()).moves(d.Position.initial(d.english));
  },

  learning: () => [...createEncoder(d.english).observe(d.Position.initial(d.english))].join(''),
};

async function answersTo(questions) {
  const answers = {};
  for (const [name, ask] of Object.entries(questions)) answers[name] = await ask();
  return answers;
}

/** Gives one line of JSON. */
export async function run() {
  return JSON.stringify({
    known: await answersTo(KNOWN),
    agreed: await answersTo(AGREED),
    pdnBytes: errorOf(
      () => d.parsePdn(Uint8Array.from('1. 32-28 *', (c) => c.charCodeAt(0))).length,
    ),
  });
}
