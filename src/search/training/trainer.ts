import { checkSameVariant, checkTables, checkVariant } from '../../common/arguments.js';
import type { Variant } from '../../core/index.js';
import type { EndgameTables } from '../../endgames/index.js';
import {
  checkFunction,
  checkInteger,
  checkOptions,
  mustBe,
  nextRandom,
} from '../../plumbing/checks.js';
import type { Geometry } from '../evaluation/geometry.js';
import { weightsIn } from '../evaluation/small-weights.js';
import { LearntWeights, type Weights } from '../evaluation/weights.js';
import { lessonLength } from './lessons.js';
import { inHundredthsOfMan } from './normalize.js';
import { Regression } from './regression.js';
import { SelfPlay } from './self-play.js';

/** What a {@link Trainer} takes. */
export interface TrainerOptions {
  /** The weights to go on from. The default is the small ones that are built in. */
  readonly weights?: Weights | undefined;
  /** Endgame tables for the variant. They give the true results of endings that self-play would misplay. */
  readonly tables?: EndgameTables | undefined;
  /** A stand-in for `Math.random`, to make the training repeatable. */
  readonly random?: (() => number) | undefined;
}

/** What some games of self-play teach. It can be posted to another thread, but is no stored format. */
export interface Lessons {
  /** How many games were played. */
  readonly games: number;
  /** Their positions, each with its expected result. */
  readonly positions: Int8Array;
}

/** The lessons that are kept, in bytes. Learning costs far less than playing, so they are gone over again. */
const MEMORY = 100_000_000;
const REVISIONS = 4;
/** Weights from this many games learn at 0.7 of the rate of new ones. */
const SEASONED = 5000;
/** At first, more games teach more than better ones. Twice, after so many, the search goes a ply deeper. */
const FIRST_DEPTH = 3;
const DEEPER_EVERY = 40_000;

/** The two halves of {@link trainWeights}, so that several threads can play while one learns. */
export class Trainer {
  private readonly geometry: Geometry;
  private readonly values: Float32Array;
  private readonly scale: number;
  private readonly random: () => number;
  private readonly tables: EndgameTables | undefined;
  private readonly regression: Regression;
  private games: number;
  /** The latest last. */
  private readonly kept: Int8Array[] = [];
  private keptBytes = 0;

  /** Starts from a copy of the weights. */
  constructor(variant: Variant, options: TrainerOptions = {}) {
    checkVariant(variant);
    checkOptions('options', options, { weights: null, tables: checkTables, random: checkFunction });
    const { geometry, values, schooling } = weightsIn(variant, options.weights);
    const { tables, random = Math.random } = options;
    if (tables) checkSameVariant(variant, 'options.tables', tables.variant);
    this.tables = tables;
    this.geometry = geometry;
    this.values = values.slice();
    this.scale = schooling.scale;
    this.games = schooling.games;
    this.random = () => nextRandom(random);
    const caution = Math.sqrt(1 + this.games / SEASONED);
    this.regression = new Regression(geometry, this.values, this.scale, caution);
  }

  /** Plays so many games against itself. It learns nothing until it is given their lessons. */
  play(games: number): Lessons {
    checkInteger('games', games, [1, 10_000]);
    const depth = FIRST_DEPTH + Math.min(2, Math.floor(this.games / DEEPER_EVERY));
    const selfPlay = new SelfPlay(
      this.geometry,
      this.values.map(Math.round),
      this.scale,
      depth,
      this.random,
      this.tables,
    );
    const lessons = Array.from({ length: games }, () => selfPlay.play()).flat();
    const length = lessonLength(this.geometry);
    const positions = new Int8Array(lessons.length * length);
    lessons.forEach((lesson, index) => {
      positions.set(lesson, index * length);
    });
    return { games, positions };
  }

  /** Learns from what a trainer of the same variant has played. */
  learn(lessons: Lessons): void {
    const { kept, random } = this;
    const length = lessonLength(this.geometry);
    const { games, positions } = Object(lessons) as Partial<Lessons>;
    if (!(positions instanceof Int8Array) || positions.length % length !== 0) {
      throw mustBe('The lessons', 'the result of play, in the same variant', lessons);
    }
    this.games += checkInteger('lessons.games', games, [1, Infinity]);
    if (positions.length === 0) return;
    kept.push(positions);
    this.keptBytes += positions.length;
    while (this.keptBytes > MEMORY && kept.length > 1) this.keptBytes -= kept.shift()!.length;

    const study = (batch: Int8Array): void => {
      this.regression.learn(batch, length * Math.floor((random() * batch.length) / length));
    };
    for (let step = 0; step < positions.length / length; step++) {
      study(positions);
      for (let again = 0; again < REVISIONS; again++) {
        study(kept[Math.floor(random() * kept.length)]!);
      }
    }
  }

  /** The weights as they stand. */
  toWeights(): Weights {
    const { geometry, games } = this;
    const { values, factor } = inHundredthsOfMan(geometry, this.values, this.scale);
    return new LearntWeights(geometry, values, { games, scale: Math.round(factor * this.scale) });
  }
}
