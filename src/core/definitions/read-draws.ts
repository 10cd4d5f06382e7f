import {
  type Check,
  checkChoice,
  checkOptions,
  checkText,
  isRecord,
  type OptionChecks,
  wholeNumber,
} from '../../plumbing/checks.js';
import { checkMaterial } from '../rules/draws/check-material.js';
import { ENDING_RESETS, noProgress, PROGRESS } from '../rules/draws/counts.js';
import type { DrawDefinition } from '../rules/draws/definitions.js';
import { longDiagonalLimit, materialLimit } from '../rules/draws/endings.js';
import { repetition } from '../rules/draws/repetition.js';
import type { DrawRule } from '../rules/variant.js';
import { DEAD_POSITIONS } from './stock-rules.js';

const CODE = 'invalid-variant';

/** Reads one entry of `draws`. A rule that takes no options may be given by its name alone. */
export function readDrawRule(place: string, entry: unknown): DrawRule {
  const fields = isRecord(entry) ? entry : { rule: entry };
  const names = [
    'repetition',
    'no-progress',
    'endgame-limit',
    'long-diagonal',
    ...Object.keys(DEAD_POSITIONS),
  ];
  checkChoice(isRecord(entry) ? `${place}.rule` : place, fields.rule, names, CODE);

  function checkAll(required: Record<string, Check>, optional: OptionChecks = {}): void {
    checkOptions(place, fields, { rule: null, ...required, ...optional }, CODE);
    for (const [name, check] of Object.entries(required)) {
      check(`${place}.${name}`, fields[name], CODE);
    }
  }

  const definition = fields as DrawDefinition;
  switch (definition.rule) {
    case 'repetition':
      checkAll({ times: wholeNumber(2) });
      return repetition(definition.times);
    case 'no-progress': {
      checkAll({ plies: wholeNumber(1) }, { resetBy: PROGRESS });
      const { plies, resetBy = 'capture-or-man-move' } = definition;
      return noProgress({ plies, resetBy });
    }
    case 'endgame-limit': {
      checkAll(
        { plies: wholeNumber(1), ending: checkText, material: checkMaterial },
        { id: checkText, resetBy: ENDING_RESETS },
      );
      return materialLimit(definition);
    }
    default:
      checkAll({});
      return definition.rule === 'long-diagonal'
        ? longDiagonalLimit()
        : DEAD_POSITIONS[definition.rule];
  }
}
