// The types of the torch namespace.

/** @import { NDArray } from '../core/array.js' */
/** @import { DataByDtype, Dtype, IntegerDtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Method } from '../engine/in-turn.js' */
/** @import { Sequence } from '../engine/sequence.js' */

/** @typedef {'float16' | 'bfloat16' | 'float32' | 'float64'} Float */
/** @typedef {IntegerDtype | Float | 'bool'} Whole */

/** @typedef {{ multiprocessors: number, threadsPerMultiprocessor: number }} Gpu */
/** @typedef {{ device?: 'cpu' | 'cuda' | `cuda:${number}` | null, gpu?: Gpu | null }} GeneratorOptions */

/** @template {Dtype} D @typedef {{ dtype?: D, bias?: 'keep' | 'remove', out?: DataByDtype[NoInfer<D>] }} Output */
/** @typedef {{ low?: number | bigint, high: number | bigint }} Bounds */

/** With the shape left out, options may come in its place.
 * @template Shape @template Options @typedef {[shape?: Shape, options?: Options] | [options: Options]} Arguments */

/** With no shape and no `out`, plain parameters give a bare number.
 * @template {Dtype} D @template Shape @template [Parameter=number]
 * @typedef {[Shape] extends [ShapeLike] ? NDArray<D> : [Parameter] extends [number] ? DataByDtype[D][number] : NDArray<D>} Drawn */

/**
 * What differs between PyTorch's generators. `fields` are those of the saved JSON.
 * @typedef {object} Device
 * @property {'cpu' | 'cuda'} name
 * @property {Record<string, Method | undefined>} methods
 * @property {(gpu?: Gpu) => Sequence} create
 * @property {(sequence: Sequence, seed: bigint) => void} seed
 * @property {(sequence: Sequence) => object} save
 * @property {(fn: string, name: string, sequence: Sequence, seed: bigint, fields: Record<string, unknown>) => void} load
 *   Checks all the fields before it changes anything.
 * @property {number} stateBytes Of PyTorch's `get_state()`, which starts with the seed.
 * @property {(sequence: Sequence, state: DataView) => void} writeState
 * @property {(state: DataView) => Record<string, unknown> | undefined} readState Gives fields, if it makes sense.
 */

export {};
