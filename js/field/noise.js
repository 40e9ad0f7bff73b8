// The white noise under a field.
import { TR_FIELD_MAX_RANK, TR_TILES_OPEN } from '../../wasm/abi.js';
import FIELD_MODULE from '../../wasm/modules/field.js';
import { checkChoice } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { checkShape } from '../core/shape.js';
import { admit, putDraws } from '../engine/job.js';
import { normal } from '../random/basic.js';
import { readKey } from '../random/key.js';
import { foldIn } from '../random/keys.js';
import { definitionOf, describeDraw } from '../random/sampler.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Box } from '../core/box.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Key } from '../random/key.js' */
/** @import { Call, Definition } from '../random/sampler.js' */

/** @typedef {Call & { dtype: FloatDtype }} Noise */
/** @typedef {Float32Array | Float64Array} Floats */
/** What computes the boxes of an open field, counted in steps of 2^shift cells.
 * @typedef {{ fill(fn: string, region: Box, data: Floats, shift?: number): void }} Source */

/** @param {string} fn @param {unknown} key */
export function readOneKey(fn, key) {
  const single = readKey(fn, key);
  if (single.shape.length > 0) throw wrongValue(fn, "key's shape", '[], that of one key', single.shape);
  return single;
}

/** The call `sampler(key, shape, { dtype })`, checked.
 * @param {string} fn @param {Function} sampler @param {Key} key @param {number[]} shape @param {unknown} dtype
 * @returns {Call} */
export function describeWhite(fn, sampler, key, shape, dtype) {
  const call = describeDraw(fn, /** @type {Definition} */ (definitionOf(sampler)), key, shape, { dtype });
  admit(call, { size: shape.map(() => 0) }, FIELD_MODULE);
  return call;
}

/** The same for a field's normals.
 * @param {string} fn @param {unknown} key @param {number[]} shape @param {unknown} dtype */
export function describeNoise(fn, key, shape, dtype) {
  const single = readOneKey(fn, key);
  if (dtype !== undefined) checkChoice(fn, 'dtype', dtype, ['float32', 'float64']);
  return /** @type {Noise} */ (describeWhite(fn, normal, single, shape, dtype));
}

/** Scratch holding a box of the open world whose tiles `call` draws. @param {Core} core @param {Call} call
 * @param {Box} box */
export const putNoise = (core, call, { start, size }) =>
  putDraws(core, call, { start, size, tiling: TR_TILES_OPEN });

/** @param {string} fn @param {string} name @param {unknown} value @param {number} least Of a length. */
export function checkGrid(fn, name, value, least) {
  const shape = checkShape(fn, name, value, least);
  if (shape.length > 0 && shape.length <= TR_FIELD_MAX_RANK) return shape;
  throw wrongValue(fn, name, `of 1 to ${TR_FIELD_MAX_RANK} axes`, value);
}

/** A key for one use here. Small numbers are left to the caller, who may fold them into the same key.
 * @param {any} key @param {number} number */
export const ownKey = (key, number) => foldIn(key, 2 ** 31 + number);
