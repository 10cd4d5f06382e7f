import { readFileSync } from 'node:fs';
import type { Cursor, Game, Position, Variant } from 'draughtskit';
import type { Library } from './builds.js';
import { seededRandom } from '../src/cli/match/random.js';
import { repeat, type Work } from './measure.js';
import type { PeerName } from './peers.js';
import { FIVE_POSITIONS, MIDDLE_GAMES, type PerftCase, TWENTY_KINGS } from './positions.js';

export interface Row {
  readonly name: string;
  readonly work: Work;
  /** Set only where an npm package can do the same work: the same rules, from the same position. */
  readonly peer?: PeerName | undefined;
  /** Set where a native program can do the same work. */
  readonly perftCase?: PerftCase;
}

/** What every build is given, so that all do the same work whatever their order of moves. */
export interface Inputs {
  readonly savedGame: string;
  readonly archive: Uint8Array;
  readonly archiveName: string;
}

const LEAVES = 3_000_000;

export function createInputs(library: Library): Inputs {
  const random = seededRandom(1);
  let game;
  do game = randomGame(library, library.international, random, 100);
  while (game.outcome);
  const corpus = process.env.PDN_CORPUS;
  const generate = (): string => randomGame(library, library.english, random, 54).toPdn();
  return {
    savedGame: JSON.stringify(game),
    archive: corpus
      ? readFileSync(`${corpus}/english/oca-head.pdn`)
      : new TextEncoder().encode(Array.from({ length: 2500 }, generate).join('\n')),
    archiveName: corpus ? 'oca-head.pdn' : 'generated PDN',
  };
}

export function createRows(library: Library, inputs: Inputs): Row[] {
  return [
    ...perftRows(library),
    ...treeRows(library),
    ...restrictedRows(library),
    ...denseRows(library),
    ...gameRows(library, inputs),
  ];
}

function perftRows({
  english,
  international,
  parseFen,
  perft,
  Position,
  variants,
}: Library): Row[] {
  function perftOfSize(position: Position): Work {
    let depth = 1;
    while (perft(position, depth) < LEAVES) depth++;
    return () => perft(position, depth);
  }
  return [
    ...[...FIVE_POSITIONS, TWENTY_KINGS].map((perftCase, index): Row => ({
      name: `international \`perft\`, ${perftCase.name}`,
      work: () => perft(parseFen(international, perftCase.fen), perftCase.depth),
      peer: index === 0 ? 'draughts' : undefined,
      perftCase,
    })),
    { name: 'english `perft`', work: () => perft(Position.initial(english), 10), peer: 'rapid' },
    ...variants
      .filter((variant) => variant !== english && variant !== international)
      .map((variant): Row => ({
        name: `${variant.id} \`perft\``,
        work: perftOfSize(Position.initial(variant)),
      })),
    ...variants
      .filter(({ id }) => id in MIDDLE_GAMES)
      .map((variant): Row => {
        const [contents, fen] = MIDDLE_GAMES[variant.id]!;
        const work = perftOfSize(parseFen(variant, fen));
        return { name: `${variant.id} \`perft\`, ${contents}`, work };
      }),
  ];
}

function treeRows({ Cursor, english, international, Position }: Library): Row[] {
  return (
    [
      [english, 9, 'rapid'],
      [international, 7, 'draughts'],
    ] as const
  ).flatMap(([variant, depth, peer]) => [
    {
      name: `${variant.id}, \`Cursor\` with \`hash\`, nodes`,
      work: () => visitEveryNode(new Cursor(Position.initial(variant)), depth),
    },
    {
      name: `${variant.id}, \`legalMoves()\` and \`after()\``,
      work: () => perftThroughPositions(Position.initial(variant), depth),
      peer,
    },
  ]);
}

function restrictedRows(library: Library): Row[] {
  // A build from before variants were data has no restrictions.
  if (!Object.hasOwn(library, 'variantFromJSON')) return [];
  const { defineVariant, english, Position } = library;
  const restrictions = [{ id: 'none', description: 'anything goes', allows: () => true }];
  const start = Position.initial(defineVariant({ ...english, id: 'restricted', restrictions }));
  return [
    {
      name: 'english with a restriction, `legalMoves()` and `after()`',
      work: () => perftThroughPositions(start, 8),
    },
  ];
}

function denseRows({ getVariant, parseFen }: Library): Row[] {
  const text = readFileSync('test/fixtures/conformance/dense-captures.json', 'utf8');
  return (JSON.parse(text) as { variant: string; fen: string }[]).map(({ variant, fen }) => ({
    name: `${variant} dense capture, lists`,
    work: () => repeat(3, () => Math.sign(parseFen(getVariant(variant), fen).legalMoves().length)),
  }));
}

function gameRows(library: Library, { savedGame, archive, archiveName }: Inputs): Row[] {
  const { english, formatFen, gameFromJSON, parseFen, parsePdn } = library;
  const { history, variant } = gameFromJSON(savedGame);
  const [move] = gameFromJSON(savedGame).legalMoves();

  function playRandomGames(): number {
    const random = seededRandom(3);
    return repeat(2000, () => randomGame(library, english, random).ply);
  }

  /** What a stateless server does for one request, JSON text included. */
  function serveOneMove(): number {
    const game = gameFromJSON(savedGame);
    const checked = game.validate({ ...move }, { player: 'white' });
    if (!checked.ok) throw new Error(checked.error.message);
    game.play(checked.move);
    return JSON.stringify(game).length > savedGame.length ? 1 : 0;
  }

  const copyByFen = (): number =>
    history.map(({ after }) => parseFen(variant, formatFen(after))).length;

  return [
    {
      name: 'english random games through `Game`, plies',
      work: playRandomGames,
      peer: 'rapidGames',
    },
    { name: 'restore 100 plies, validate, play, save', work: () => repeat(1000, serveOneMove) },
    { name: 'write and read a FEN', work: () => repeat(50, copyByFen) },
    {
      name: `${archiveName}, games, variant given`,
      work: () => parsePdn(archive, { variant: english }).length,
    },
    { name: `${archiveName}, games, variant not given`, work: () => parsePdn(archive).length },
  ];
}

/** Makes every move, the last ply's too, and reads every hash. */
function visitEveryNode(cursor: Cursor, depth: number): number {
  let nodes = 0;
  for (let move = 0, count = cursor.generate(); move < count; move++) {
    cursor.make(move);
    if (cursor.hash > 0) nodes++;
    if (depth > 1) nodes += visitEveryNode(cursor, depth - 1);
    cursor.unmake();
  }
  return nodes;
}

function perftThroughPositions(position: Position, depth: number): number {
  const moves = position.legalMoves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) leaves += perftThroughPositions(position.after(move), depth - 1);
  return leaves;
}

export function randomGame(
  { Game }: Pick<Library, 'Game'>,
  variant: Variant,
  random: () => number,
  maxPlies: number = Infinity,
): Game {
  const game = new Game(variant);
  while (!game.outcome && game.ply < maxPlies) {
    const moves = game.legalMoves();
    game.play(moves[Math.floor(random() * moves.length)]!);
  }
  return game;
}
