import { definitionText, sharedVariant } from '../../common/definitions.js';
import {
  DraughtsError,
  gameFromJSON,
  type Variant,
  variants as builtIns,
} from '../../core/index.js';
import type { EndgameTables } from '../../endgames/index.js';
import {
  checkFunction,
  checkList,
  checkObject,
  checkOptions,
  mustBe,
} from '../../plumbing/checks.js';
import { chooseMove } from '../levels.js';
import { checkTables, search } from '../search.js';
import type { SearchOptions } from '../types.js';
import { isPort, listen, type MessagePortLike, type Reply, type Request } from './messages.js';

/** What cannot be sent to a worker, and so is given in it. */
export interface ServeOptions extends Pick<SearchOptions, 'evaluate'> {
  /** Your variants that have functions of your own. Any other is sent to the worker. */
  readonly variants?: readonly Variant[] | undefined;
  /** Endgame tables, each used for its own variant. */
  readonly tables?: readonly EndgameTables[] | undefined;
}

/** In a worker, answers a {@link Searcher}. Pass `self` in a browser, and `parentPort` in Node. */
export function serveSearch(port: MessagePortLike | null, options: ServeOptions = {}): void {
  if (!isPort(port)) throw mustBe('The port', "a worker's self or parentPort", port);
  checkOptions('options', options, {
    evaluate: checkFunction,
    variants: (place, list) => checkList(place, list, checkObject),
    tables: (place, list) => checkList(place, list, checkTables),
  });
  const reply = (message: Reply): void => {
    port!.postMessage(message);
  };
  listen(port!, 'message', (request) => {
    try {
      reply(answer(request as Request, options, reply));
    } catch (error) {
      const code = error instanceof DraughtsError ? error.code : 'worker-failed';
      reply({ error: { code, message: error instanceof Error ? error.message : String(error) } });
    }
  });
}

/** One that the worker was given comes first, since its tables are for that very object. */
function customVariantOf(
  { game: { variant: id }, definition }: Request,
  { variants = [], tables = [] }: ServeOptions,
): Variant {
  const fits = (own: Variant): boolean =>
    own.id === id && (!definition || definitionText(own) === definition);
  const solved = tables.map(({ variant }) => variant).filter((own) => !builtIns.includes(own));
  const variant = [...variants, ...solved].find(fits) ?? (definition && sharedVariant(definition));
  if (variant) return variant;
  throw new DraughtsError(
    'unknown-variant',
    `The worker does not know the variant ${id}, which has functions of your own; list it in serveSearch's variants`,
  );
}

function answer(request: Request, options: ServeOptions, reply: (message: Reply) => void): Reply {
  const variant = request.game.custom && customVariantOf(request, options);
  const game = gameFromJSON(request.game, { variant });
  const start = request.isPosition ? game.position : game;
  const tables = options.tables?.find((each) => each.variant === game.variant);
  if (request.job === 'chooseMove') {
    const { level, draws } = request;
    return { answer: chooseMove(start, { level, tables, random: () => draws.shift()! }) };
  }
  return {
    answer: search(start, {
      ...request.options,
      evaluate: options.evaluate,
      tables,
      onProgress(progress) {
        reply({ progress });
      },
    }),
  };
}
