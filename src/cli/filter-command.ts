import { gameFilter } from '../archives/index.js';
import { parsePattern } from '../common/pattern.js';
import { playKeyOf } from '../common/rules.js';
import {
  type Amount,
  DraughtsError,
  type Material,
  type PdnGame,
  type PieceCounts,
  type Position,
  type Variant,
} from '../core/index.js';
import { createOpeningNames, openingNames } from '../openings/index.js';
import { mustBeText } from '../plumbing/checks.js';
import { show } from '../plumbing/text.js';
import { defineCommand } from './command.js';
import { UsageError } from './exit.js';
import { namingFile, readText } from './files.js';
import { anyText, type Argument, wholeNumber } from './flags.js';
import { writerFor } from './pdn-commands.js';
import { exitCodeOf, FILES_HELP, readFiles } from './read-games.js';
import { READING_PDN, WRITING_PDN } from './shared-flags.js';

/** Room for some 100,000 names. */
const MAX_NAMES_BYTES = 10_000_000;

const TAG: Argument<Record<string, string>> = {
  name: 'NAME=TEXT',
  read(place, text) {
    const [, name, part] = /^([^=]+)=([^]*)$/.exec(text) ?? [];
    if (name === undefined) throw new UsageError(mustBeText(place, TAG.name, text));
    return { [name]: part! };
  },
};

const MATERIAL: Argument<Material> = {
  name: 'SIDE:AGAINST',
  read(place, text) {
    function fail(): never {
      const wanted =
        'counts of pieces, kings and men, each once a side, as in kings=2,men=0:pieces=1-3';
      throw new UsageError(mustBeText(place, wanted, text));
    }
    function countsIn(part: string): PieceCounts {
      const counts: Record<string, Amount> = {};
      for (const entry of part.split(',').filter(Boolean)) {
        const [, name, min, max = min] =
          /^(pieces|kings|men)=(\d+)(?:-(\d*))?$/.exec(entry) ?? fail();
        if (name! in counts) fail();
        counts[name!] = { min: Number(min), max: max ? Number(max) : undefined };
      }
      return counts;
    }
    const [side, against, total, extra] = text
      .toLowerCase()
      .replace(/\s/g, '')
      .split(':')
      .map(countsIn);
    if (extra || !text.includes('=')) fail();
    return { side, against, total };
  },
};

export const filterCommand = defineCommand({
  name: 'filter',
  operands: ['FILE...'],
  summary: 'Write the games that match',
  details: FILES_HELP,
  examples: [
    'filter archive.pdn --player tinsley --from 1950 --to 1959 --unique',
    'filter *.pdn --tag Event=open --result draw',
    'filter archive.pdn --opening "single corner"',
    'filter archive.pdn --pattern W22,23:B14,K9 --either-color --tag-ply',
    'filter archive.pdn --material kings=2,men=0:pieces=1',
  ],
  flags: {
    player: {
      takes: anyText('TEXT'),
      repeats: true,
      description: "Part of either player's name, in any case",
    },
    tag: { takes: TAG, repeats: true, description: "Part of a tag's value" },
    from: { takes: anyText('DATE'), description: 'The earliest date, such as 1990 or 1990-05-17' },
    to: { takes: anyText('DATE'), description: 'The latest date' },
    result: {
      takes: anyText('RESULT'),
      description: 'white, black, draw, unknown, or a score such as 1-0',
    },
    'min-plies': { takes: wholeNumber(0), description: 'The shortest game' },
    'max-plies': { takes: wholeNumber(0), description: 'The longest game' },
    opening: { takes: anyText('NAME'), description: 'An opening that the game passes through' },
    names: {
      takes: anyText('FILE'),
      goesWith: 'opening',
      description: 'Your own names of openings, as CSV or TSV',
    },
    fen: { takes: anyText('FEN'), description: 'A position that the main line reaches' },
    pattern: { takes: anyText('PIECES'), description: 'Pieces that stand so, among any others' },
    'either-color': { description: 'Also match with the colours swapped' },
    material: { takes: MATERIAL, description: 'The pieces left, whichever colour has which' },
    'tag-ply': { description: 'Give the ply at which a game matched, in a MatchPly tag' },
    unique: { description: 'Leave out games with the same moves as an earlier one' },
    ...READING_PDN,
    ...WRITING_PDN,
  },
  inputs: (files, { names }) => [...files, names],
  async run(files, flags, terminal) {
    const { player, tag, from, to, result, opening, fen, pattern, material, unique } = flags;
    const { 'min-plies': minPlies, 'max-plies': maxPlies, 'either-color': eitherColor } = flags;
    const positions =
      opening === undefined ? undefined : positionsNamed(opening, flags.names, flags.variant);
    const seeksPosition = (positions ?? fen ?? pattern ?? material) !== undefined;
    for (const name of ['tag-ply', 'either-color'] as const) {
      if (flags[name] && !seeksPosition) {
        throw new UsageError(`--${name} goes with --opening, --fen, --pattern or --material`);
      }
    }
    const filter = gameFilter({
      ...{ player, from, to, result, minPlies, maxPlies, unique },
      ...{ positions, fen, pattern, material, eitherColor },
    });
    const tests = [...tag.map((tags) => gameFilter({ tags })), filter];
    const write = writerFor(flags);
    const met = new Set<Variant>();

    function isWanted(game: PdnGame): boolean {
      if (game.variant) met.add(game.variant);
      return tests.every((test) => test(game));
    }
    function print(game: PdnGame): Promise<void> {
      const ply =
        seeksPosition && (flags.json || flags['tag-ply']) ? filter.plyOf(game) : undefined;
      const tags = flags['tag-ply'] ? { ...game.tags, MatchPly: String(ply) } : game.tags;
      return terminal.print(write({ ...game, tags }, ply));
    }

    const tally = await readFiles(files, flags, terminal, print, { isWanted });
    if (pattern !== undefined) {
      refuseUnlessAnyFits([...met], (each) => patternMisfit(each, pattern));
    }
    if (positions) {
      refuseUnlessAnyFits([...met], (each) => openingMisfit(each, opening!, positions));
    }
    return exitCodeOf(tally);
  },
});

function positionsNamed(name: string, file?: string, variant?: Variant): readonly Position[] {
  if (file === undefined) return openingNames.positionsOf(name);
  const text = readText(file, MAX_NAMES_BYTES, 'a table of names');
  return namingFile(file, () => createOpeningNames(text, { variant })).positionsOf(name);
}

/** What none of the games' variants could have is a slip, which an empty output would hide. */
function refuseUnlessAnyFits(
  met: readonly Variant[],
  misfitIn: (variant: Variant) => string | undefined,
): void {
  const misfits = met.map(misfitIn);
  if (met[0] && misfits.every(Boolean)) {
    throw new UsageError(`no game in ${met[0].name} can match. ${misfits[0]!}`);
  }
}

function patternMisfit(variant: Variant, pattern: string): string | undefined {
  try {
    parsePattern(variant, pattern);
    return undefined;
  } catch (error) {
    if (error instanceof DraughtsError) return error.message;
    throw error;
  }
}

function openingMisfit(
  variant: Variant,
  name: string,
  positions: readonly Position[],
): string | undefined {
  if (positions.some((position) => playKeyOf(position.variant) === playKeyOf(variant))) {
    return undefined;
  }
  const theirs = positions[0]!.variant.name;
  return `${show(name)} is an opening of ${theirs === variant.name ? 'another variant of that name' : theirs}`;
}
