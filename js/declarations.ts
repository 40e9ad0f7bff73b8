// The types that users' own signatures need to name. Every entry but the pool exports them.
export type { ArrayInput, NDArray } from './core/array.js';
export type { DataByDtype, Dtype } from './core/dtypes.js';
export type { Plan } from './fft/plan.js';
export type { OpenField } from './field/open.js';
export type { GeneratorState, LegacyState } from './numpy/types.js';
export type { Key, KeyBatch } from './random/key.js';
export type { Stream } from './random/stream.js';
export type { Convolver } from './signal/convolver.js';
export type { StftStream } from './signal/stream.js';
export type { Program } from './state/program.js';
export type { Ref } from './state/refs.js';
export type { Value } from './state/value.js';
export type { Type } from './state/types.js';
