export { createEncoder, type Encoder } from './encoder.js';
