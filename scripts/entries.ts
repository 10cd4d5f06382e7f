/** The add-ons: each is a folder of `src/`, and an import path of the package. */
export const ADD_ONS = [
  'state',
  'search',
  'weights',
  'review',
  'endgames',
  'learning',
  'openings',
  'archives',
  'live',
  'engines',
  'ui',
];

/** Each has a file in `types/`, and the import path `draughtskit/ui/NAME`. */
export const FRAMEWORKS = ['react', 'vue'];

/** By the name of its files in `dist/`: the folder of each import path. */
export const ENTRIES: Record<string, string> = {
  index: 'core',
  ...Object.fromEntries(ADD_ONS.map((name) => [name, name])),
};

/** Matches one folder's import of another's public API, and captures that folder. */
export const PUBLIC_IMPORT = new RegExp(`/(${Object.values(ENTRIES).join('|')})/index\\.js$`);

/** Matches an import of a part of `plumbing/shared.ts`. An app must have one `DraughtsError`. */
export const SHARED_IMPORT = /\/(?:checks|errors|text)\.js$/;

export function entryOf(folder: string): string {
  return folder === 'core' ? 'index' : folder;
}

/** The file that Node's `import` gets. */
export function nodeFileOf(entry: string): string {
  return entry === 'index' ? 'node' : `${entry}.node`;
}
