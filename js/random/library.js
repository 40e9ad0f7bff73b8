// JAX's keys as the engine's source, and the descriptors that draw further keys.
import KEYS_MODULE from '../../wasm/modules/keys.js';
import { setWords } from '../core/boundary.js';
import { descriptor, plainCall } from '../engine/call.js';
import { explainCounterBased } from '../engine/faults.js';
import { draw } from '../engine/job.js';
import { kindOf, makeKeys } from './key.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Module } from '../core/module.js' */
/** @import { Descriptor, Library } from '../engine/call.js' */
/** @import { Box } from '../engine/job.js' */
/** @import { Parameter } from '../engine/parameters.js' */
/** @import { Key } from './key.js' */

/** @param {Core} core @param {Key} key */
function putSource(core, { words }) {
  if (!Array.isArray(words)) return core.put(words);
  const address = core.reserve(4 * words.length);
  setWords(core, address, words);
  return address;
}

/** @param {Module} module @returns {Library} */
export const jaxIn = (module) => ({ name: 'jax', module, putSource, explain: explainCounterBased });

/** Keys, and the samplers that nearly every program needs. */
export const BASIC_JAX = /* @__PURE__ */ jaxIn(KEYS_MODULE);

export const TILE_KEYS = /* @__PURE__ */ descriptor(BASIC_JAX, 'key');
export const SPLIT_KEYS = /* @__PURE__ */ descriptor(BASIC_JAX, 'split');
export const FOLDED_KEYS = /* @__PURE__ */ descriptor(BASIC_JAX, 'foldIn');

/** Runs one of those three.
 * @param {string} fn @param {Descriptor} sampler @param {Key} key @param {readonly number[]} shape @param {Box} box
 * @param {Parameter[]} [parameters] */
export function drawKeys(fn, sampler, key, shape, box, parameters = []) {
  const kind = kindOf(key);
  const call = plainCall(fn, sampler, key, kind.prng, 'uint32', shape, {});
  call.drawShape = [kind.width];
  call.parameters = parameters;
  const words = draw(call, box);
  return makeKeys(kind, words.shape.slice(0, -1), /** @type {Uint32Array} */ (words.data));
}
