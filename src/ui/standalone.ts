// The file for a script tag: it defines the elements, and puts the core and the elements in one global.
import { defineElements } from './index.js';

export * from '../core/index.js';
export * from './index.js';

defineElements();
