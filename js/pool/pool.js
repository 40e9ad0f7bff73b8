// The pool's methods. Each checks its arguments as the synchronous function does, at the time of the call.
import { TR_MAX_RANK } from '../../wasm/abi.js';
import { regionBox } from '../blocked/geometry.js';
import { readTiledCall } from '../blocked/tiled-call.js';
import { readArray } from '../core/array.js';
import { checkChoice, checkFunction, checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { checkedLength, resultData } from '../core/result.js';
import { isList } from '../core/typed-array.js';
import { present } from '../engine/call.js';
import { copyOf } from '../fft/run.js';
import { readRequest, transformNamed } from '../fft/request.js';
import { checkRegion, describeField, designField } from '../field/open.js';
import * as random from '../random/index.js';
import { readKey } from '../random/key.js';
import { readPermutation } from '../random/permutation.js';
import { definitionOf, lacksShape, optionsOf, readCall } from '../random/sampler.js';
import { readStateless, statelessOf } from '../tf/call.js';
import * as stateless from '../tf/stateless.js';
import { ownCopy, postable } from './posted-call.js';
import { Scheduler } from './scheduler.js';
import { drawWork, fftWork, fieldWork } from './shards.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Call } from '../engine/call.js' */
/** @import { Box } from '../engine/job.js' */
/** @import { Definition } from '../random/sampler.js' */
/** @import { Listener, Thread } from './scheduler.js' */
/** @import { Work } from './shards.js' */
/** @import { Controls, Pool, PoolOptions } from './types.js' */

/** @typedef {(workerUrl: string | URL | undefined, listener: Listener) => Thread} StartThread */

const MOST_WORKERS = 256;

const SAMPLERS = /** @type {Record<string, object>} */ (random);
const SAMPLER_NAMES = Object.keys(SAMPLERS).filter((name) => definitionOf(SAMPLERS[name]));
const TF_SAMPLERS = new Map(
  Object.entries(stateless).map(([name, sampler]) => [`tf.${name}`, statelessOf(sampler)]),
);
const SAMPLE_NAMES = [...[...SAMPLER_NAMES, 'permutation'].sort(), ...TF_SAMPLERS.keys()];

/** Undefined for permutation, whose form differs, and which only `sample` takes.
 * @param {string} fn @param {unknown} name @param {string[]} names */
const samplerNamed = (fn, name, names) => definitionOf(SAMPLERS[checkChoice(fn, 'name', name, names)]);

/** A copy of nested lists and their typed rows, with any other items as they are. A row met twice is copied once.
 * @param {any} value @param {Map<unknown, unknown>} copies @returns {unknown} */
function copyRows(value, copies = new Map(), depth = 0) {
  const isRow = isList(value);
  if (!isRow || depth > TR_MAX_RANK) return value;
  if (!copies.has(value)) {
    const copy = Array.isArray(value)
      ? value.map((item) => copyRows(item, copies, depth + 1))
      : ownCopy(value);
    copies.set(value, copy);
  }
  return copies.get(value);
}

/** What permutation and choice pick from is read after the workers finish, so they get a copy.
 * @param {string} fn @param {string} name @param {unknown} items */
function copyItems(fn, name, items) {
  if (typeof items !== 'object' || items === null) return items;
  return Array.isArray(items) ? copyRows(items) : copyOf(fn, readArray(fn, name, items), undefined);
}

/** Parts the pool's own options from those of the function that it stands in for.
 * @param {string} fn @param {any} options @param {readonly string[]} known
 * @returns {[Controls, Record<string, any>]} */
function splitOptions(fn, options, known) {
  const { signal, onProgress, ...rest } = checkOptions(fn, options, [...known, 'signal', 'onProgress']);
  if (signal !== undefined && (typeof signal?.aborted !== 'boolean' || !signal.addEventListener)) {
    throw wrongType(fn, 'signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined) checkFunction(fn, 'onProgress', onProgress);
  return [{ signal, onProgress }, rest];
}

/** @param {Scheduler} scheduler @param {number} workers @returns {Pool} */
function poolOn(scheduler, workers) {
  /** @param {string} fn @param {Work} work @param {unknown} out @param {Controls} controls
   * @returns {Promise<NDArray>} */
  async function perform(fn, { shape, dtype, cut }, out, controls) {
    const length = checkedLength(fn, 'the result', dtype, shape);
    const target = () => resultData(fn, dtype, shape, out);
    let data = out !== undefined || length === 0 ? target() : undefined;
    const shards = length === 0 ? [] : cut(workers);
    await scheduler.run(
      fn,
      shards,
      (shard, part) => {
        if (out === undefined && part.length === length) data = part;
        // `out` is checked each time, since its buffer may have been transferred meanwhile.
        else shard.place(part, (data = out === undefined && data ? data : target()));
      },
      controls,
    );
    return /** @type {NDArray} */ ({ data, shape, dtype });
  }

  /** @param {{ call: Call<any>, box: Box, isShapeless?: boolean }} request
   * @param {Controls} controls */
  async function drawOn({ call, box, isShapeless }, controls) {
    const result = await perform(call.fn, drawWork(call, box), call.options.out, controls);
    return present(call, result, isShapeless);
  }

  return {
    workers,

    /** @param {unknown} name @param {unknown} key @param {any} [shape] @param {any} [options] */
    async sample(name, key, shape, options) {
      const fn = 'pool.sample';
      if (arguments.length > 4) refuseExtra(fn, arguments, 'name, key, shape, options');
      const tfSampler = TF_SAMPLERS.get(/** @type {string} */ (name));
      if (tfSampler) {
        const [controls, rest] = splitOptions(fn, options, tfSampler.optionNames);
        return drawOn(readStateless(fn, tfSampler, key, shape, rest), controls);
      }
      const definition = samplerNamed(fn, name, SAMPLE_NAMES);
      if (!definition) {
        const [controls, rest] = splitOptions(fn, options, ['axis', 'independent', 'out']);
        return drawOn(readPermutation(fn, key, copyItems(fn, 'x', shape), rest), controls);
      }
      const [controls, rest] = splitOptions(fn, optionsOf(shape, options), definition.optionNames);
      if (name === 'choice') rest.a = copyItems(fn, 'a', rest.a);
      const lengths = lacksShape(shape, options) ? undefined : shape;
      return drawOn(readCall(fn, definition, key, lengths, rest), controls);
    },

    /** @param {unknown} name @param {unknown} key @param {any} region @param {any} [options] */
    async sampleRegion(name, key, region, options) {
      const fn = 'pool.sampleRegion';
      if (arguments.length > 4) refuseExtra(fn, arguments, 'name, key, region, options');
      const definition = /** @type {Definition} */ (samplerNamed(fn, name, SAMPLER_NAMES));
      const [controls, rest] = splitOptions(fn, options, definition.optionNames);
      const box = regionBox(fn, region);
      return drawOn(readTiledCall(fn, definition, readKey(fn, key), box, rest), controls);
    },

    async fieldRegion(key, fieldOptions, start, size, options) {
      const fn = 'pool.fieldRegion';
      if (arguments.length > 5) refuseExtra(fn, arguments, 'key, fieldOptions, start, size, options');
      const [controls, { step, out }] = splitOptions(fn, options, ['step', 'out']);
      const field = describeField(fn, key, fieldOptions, 'fieldOptions');
      const region = checkRegion(fn, field, start, size, step);
      const { noise, curve, radius } = field;
      const plan =
        typeof curve === 'function'
          ? { design: designField(fn, curve, noise.shape.length, radius) }
          : { curve, radius };
      return /** @type {any} */ (
        perform(fn, fieldWork({ noise: postable(noise), ...plan }, region), out, controls)
      );
    },

    async fft(name, x, options) {
      const fn = 'pool.fft';
      if (arguments.length > 3) refuseExtra(fn, arguments, 'name, x, options');
      const transform = transformNamed(fn, name);
      const [controls, rest] = splitOptions(fn, options, transform.options);
      const { input, out, recipe } = readRequest(fn, transform, x, rest);
      if (recipe) return /** @type {any} */ (perform(fn, fftWork(fn, recipe, input), out, controls));
      scheduler.check(fn, controls);
      return copyOf(fn, input, out);
    },

    close: () => scheduler.close(),
  };
}

/** @param {StartThread} startThread @param {number} cores @param {PoolOptions} [options] */
export async function openPool(startThread, cores, options) {
  const fn = 'createPool';
  const { workers = Math.min(cores, MOST_WORKERS), workerUrl } = checkOptions(fn, options, [
    'workers',
    'workerUrl',
  ]);
  const size = checkInteger(fn, 'workers', workers, 1, MOST_WORKERS);
  if (workerUrl !== undefined && !(typeof workerUrl === 'string' ? workerUrl : workerUrl?.href)) {
    throw wrongType(fn, 'workerUrl', 'a URL, or a string that holds one', workerUrl);
  }
  const scheduler = new Scheduler((listener) => startThread(workerUrl, listener), size);
  await scheduler.open();
  return poolOn(scheduler, size);
}
