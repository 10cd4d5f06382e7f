import {
  ALL_DIRECTIONS,
  DIAGONALS,
  FORWARD_AND_SIDEWAYS,
  FORWARD_DIAGONALS,
  ORTHOGONALS,
} from 'draughtskit';
import { type Definition, isSame, ownValue } from './definition.js';
import { BY_NAME } from './list.js';

/** A control of the form, for one field of a variant's JSON. */
export interface Field {
  readonly path: string;
  readonly label: string;
  /** What is typed, or the values to choose from by their words. */
  readonly input: 'text' | 'number' | 'squares' | Readonly<Record<string, unknown>>;
}

const YES_OR_NO = { Yes: true, No: false };
const MAN_STEPS = {
  'Diagonally forwards': FORWARD_DIAGONALS,
  'Forwards and sideways': FORWARD_AND_SIDEWAYS,
};
const KING_STEPS = {
  Diagonally: DIAGONALS,
  'Along ranks and files': ORTHOGONALS,
  'In all directions': ALL_DIRECTIONS,
};
const REPETITION = { rule: 'repetition', times: 3 };

export const FIELDS: readonly Field[] = [
  { path: 'name', label: 'Name', input: 'text' },
  {
    path: 'extends',
    label: 'Based on',
    input: Object.fromEntries(BY_NAME.map(({ name, id }) => [name, id])),
  },
  { path: 'board.width', label: 'Board width', input: 'number' },
  { path: 'board.height', label: 'Board height', input: 'number' },
  { path: 'layout.rows', label: 'Rows of men', input: 'number' },
  {
    path: 'board.played',
    label: 'Squares in play',
    input: { "Those of a1's colour": 'a1-color', 'The other colour': 'other-color', All: 'all' },
  },
  {
    path: 'board.diagonals',
    label: 'Diagonals run through',
    input: { 'Every square': 'all', 'Every other square': 'alternate' },
  },
  { path: 'board.holes', label: 'Holes', input: 'squares' },
  { path: 'firstPlayer', label: 'First to move', input: { White: 'white', Black: 'black' } },
  { path: 'movement.man', label: 'Men move', input: MAN_STEPS },
  { path: 'movement.linear', label: 'Lines of men move together', input: YES_OR_NO },
  { path: 'capture.man', label: 'Men capture', input: { ...MAN_STEPS, ...KING_STEPS } },
  { path: 'movement.king', label: 'Kings move', input: KING_STEPS },
  { path: 'capture.king', label: 'Kings capture', input: KING_STEPS },
  { path: 'movement.flyingKings', label: 'Kings fly', input: YES_OR_NO },
  {
    path: 'capture.kingLanding',
    label: 'Flying kings land',
    input: {
      Anywhere: 'anywhere',
      'Just behind the piece': 'directly-behind',
      'Just behind a last king': 'behind-last-king',
    },
  },
  {
    path: 'movement.kingMoveLimit',
    label: "One king's moves in a row",
    input: { 'No limit': null, 'At most 3': 3 },
  },
  { path: 'capture.menCaptureKings', label: 'Men may take kings', input: YES_OR_NO },
  { path: 'capture.compulsory', label: 'Capture is compulsory', input: YES_OR_NO },
  {
    path: 'capture.precedence',
    label: 'Choice of capture',
    input: {
      Free: [],
      'Most pieces': ['most-pieces'],
      'Most pieces, then kings': ['most-pieces', 'most-kings'],
      'With a king first': ['with-king'],
    },
  },
  { path: 'capture.mayStopEarly', label: 'A capture may stop early', input: YES_OR_NO },
  {
    path: 'stacking',
    label: 'Taken pieces',
    input: { Leave: null, 'Form columns': 'columns' },
  },
  {
    path: 'promotion.duringCapture',
    label: 'Crowning in mid-capture',
    input: {
      'Ends the move': 'ends-move',
      'Does not happen': 'passes-through',
      'Goes on as a king': 'continues-as-king',
    },
  },
  {
    path: 'wins',
    label: 'You win',
    input: {
      'If the other is stuck': ['opponent-cannot-move'],
      'If you are stuck': ['self-cannot-move'],
      'With the first king': ['first-king', 'opponent-cannot-move'],
      'If the other has one left': ['opponent-has-one-piece', 'opponent-cannot-move'],
    },
  },
  {
    path: 'draws',
    label: 'Draws',
    input: {
      'Repetition, 40 idle moves': [REPETITION, { rule: 'no-progress', plies: 80 }],
      'Repetition only': [REPETITION],
      None: [],
    },
  },
];

/** The choice that stands for a value, if a list has one. */
export function wordsFor(choices: Definition, value: unknown): string | undefined {
  return Object.keys(choices).find((words) => isSame(choices[words], value));
}

/** A value as it stands in a box. */
export function typedAs(value: unknown): string {
  const parts = [value].flat().filter((part) => /string|number/.test(typeof part));
  return parts.join(' ');
}

/** The base game and what differs from it, in the form's words. */
export function summaryOf(definition: Definition): string {
  return FIELDS.flatMap(({ path, label, input }) => {
    const value = ownValue(definition, path);
    if (value === undefined || path === 'name') return [];
    const words = typeof input === 'string' ? typedAs(value) : wordsFor(input, value);
    return `${label}: ${words ?? 'As in the JSON'}.`;
  }).join(' ');
}
