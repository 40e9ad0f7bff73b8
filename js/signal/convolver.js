// Convolution of a signal that arrives in pieces.
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { checkStatus, spanReader, spanWriter } from '../core/boundary.js';
import { checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { pin } from '../core/pinned.js';
import { checkWorkingSet } from '../core/result.js';
import { apartFrom, checkAttached, typedArrayName } from '../core/typed-array.js';
import { checkPrecision } from './checks.js';
import { checkRange } from './range.js';
import { isLiveSamples, readWeights, refuseBuffer } from './samples.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Floats } from './range.js' */

/**
 * @typedef {object} Convolver
 * @property {(input: Floats | Int16Array, output: Floats) => void} process Fills `output` with the convolution's next
 *   samples, one for each of `input`'s. The two may be one array.
 * @property {() => void} reset Forgets every sample so far.
 */

const FN = 'signal.convolver';
const PROCESS = 'convolver.process';
const MOST_BLOCK_SIZE = 2 ** 20;
/** A bound on the numbers that the module holds for each tap. */
const HELD_A_TAP = 24;
const HELD_A_LATE_TAP = 5;
const EARLY_TAPS = 8192;

/** @param {unknown} input @param {unknown} output */
function checkBlocks(input, output) {
  if (!isLiveSamples(input))
    throw wrongType(PROCESS, 'input', 'a Float32Array, Float64Array or Int16Array', input);
  if (!isLiveSamples(output) || typedArrayName(output) === 'Int16Array')
    throw wrongType(PROCESS, 'output', 'a Float32Array or Float64Array', output);
  checkAttached(PROCESS, 'input', input);
  checkAttached(PROCESS, 'output', output);
  if (output.length !== input.length)
    throw wrongValue(PROCESS, 'output', `of input's length, ${input.length}`, output);
}

/** Once made, nothing here allocates. */
class Engine {
  /** @param {Float64Array} taps @param {FloatDtype} dtype @param {number} blockSize */
  constructor(taps, dtype, blockSize) {
    const { code, bytes, Storage } = DTYPES[dtype];
    const held =
      (HELD_A_LATE_TAP * taps.length + HELD_A_TAP * Math.min(taps.length, EARLY_TAPS) + blockSize) * bytes;
    checkWorkingSet(FN, 'kernel', held);
    const create = (/** @type {Core} */ core) => {
      const made = core.reserve(Uint32Array.BYTES_PER_ELEMENT);
      checkStatus(FN, core.c.tr_convolver_create(code, core.put(new Storage(taps)), taps.length, made));
      return core.getU32(made);
    };
    const { core, handle, block } = pin(
      SIGNAL_MODULE,
      FN,
      this,
      held,
      blockSize * bytes,
      create,
      'tr_convolver_release',
    );
    this.core = core;
    this.handle = handle;
    this.block = block;
    this.write = spanWriter(core, block, dtype, blockSize);
    this.read = spanReader(core, block, dtype, blockSize);
    /** @type {Floats} */
    this.staged = new Storage(blockSize);
  }

  /** @param {Floats | Int16Array} input @param {Floats} output @param {number} count A block at most. */
  run(input, output, count) {
    this.write(input);
    this.core.c.tr_convolver_process(this.handle, this.block, count);
    this.read(output);
  }

  /** Copying a part with set() would take a subarray. @param {Floats | Int16Array} input @param {Floats} output */
  runInPieces(input, output) {
    const { staged } = this;
    const source = input === output || input.length < staged.length ? input : apartFrom(input, output);
    for (let first = 0; first < source.length; first += staged.length) {
      const count = Math.min(staged.length, source.length - first);
      for (let i = 0; i < count; i++) staged[i] = source[first + i];
      this.run(staged, staged, count);
      for (let i = 0; i < count; i++) output[first + i] = staged[i];
    }
  }
}

/**
 * Streaming convolution, with no latency and no allocation.
 * @param {ArrayInput} kernel One channel's impulse response.
 * @param {object} [options]
 * @param {number} [options.blockSize] The length that `process` is quickest at. 128 by default, as in Web Audio.
 * @param {FloatDtype} [options.dtype] The precision to work in. 'float32' by default.
 * @returns {Convolver}
 */
export function convolver(kernel, options) {
  if (arguments.length > 2) refuseExtra(FN, arguments, 'kernel, options');
  const given = checkOptions(FN, options, ['blockSize', 'dtype']);
  const blockSize = checkInteger(FN, 'blockSize', given.blockSize ?? 128, 1, MOST_BLOCK_SIZE);
  const dtype = checkPrecision(FN, given.dtype);
  refuseBuffer(FN, 'kernel', kernel);
  const taps = readWeights(FN, 'kernel', kernel, (shape) => {
    if (shape.length !== 1 || shape[0] === 0)
      throw wrongValue(
        FN,
        "kernel's shape",
        'of one axis, not empty',
        shape,
        'make a convolver for each channel',
      );
  });
  checkRange(FN, 'kernel', taps, dtype);
  return methodsOf(new Engine(taps, dtype, blockSize));
}

/** Made apart, so that the closures do not hold the kernel. @param {Engine} engine @returns {Convolver} */
const methodsOf = (engine) => ({
  // Until it is optimised, a function that names `arguments` allocates them.
  process(input, output, extra = undefined) {
    if (extra !== undefined) refuseExtra(PROCESS, [input, output, extra], 'input, output');
    checkBlocks(input, output);
    if (input.length === engine.staged.length) engine.run(input, output, input.length);
    else engine.runInPieces(input, output);
  },
  reset() {
    if (arguments.length > 0) refuseExtra('convolver.reset', arguments, '');
    engine.core.c.tr_convolver_reset(engine.handle);
  },
});
