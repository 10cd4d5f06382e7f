// What every import path needs. The package holds it once, in a file that all of them import.

export * from './checks.js';
export * from './errors.js';
export * from './text.js';
