// The frames of a signal that arrives in pieces.
import { TR_BOUNDARY_MIRROR, TR_FFT_TYPE_RFFT, TR_STFT_FRAMES_BYTES } from '../../wasm/abi.js';
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { dataAs, readArray } from '../core/array.js';
import { spanReader } from '../core/boundary.js';
import { checkFunction, refuseExtra } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { pin } from '../core/pinned.js';
import { checkAttached } from '../core/typed-array.js';
import { checkWindowRange } from './framing.js';
import { isLiveSamples, refuseBuffer } from './samples.js';
import { createStft, framingBytes, setFrames } from './transform.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Feature } from './analysis.js' */
/** @import { Framing } from './framing.js' */

/** @typedef {(frame: NDArray<any>, index: number) => void} OnFrame */
/**
 * @typedef {object} StftStream
 * @property {(samples: ArrayInput) => void} push Calls `onFrame` for each frame that the samples complete.
 * @property {() => void} end Calls `onFrame` for the last frames of a centred signal, and starts a new signal.
 */

/** The pending samples have this much room beyond a frame, so that a usual push is one copy. */
const SPARE_SAMPLES = 1024;
/** Room for loops over whole vectors to run past a frame. */
const SPARE_BYTES = 64;

/** Once made, nothing here allocates: no view, closure or iterator is made on the way to a frame. */
class Stream {
  #filled = 0;
  /** Where the next frame starts among the pending samples; before them while it reflects the signal's start. */
  #start;
  #frameCount = 0;
  #isRunning = false;
  /** @type {{ error: unknown } | undefined} The first thing that onFrame threw in this call. */
  #failure;
  #fn;
  #framing;
  #feature;
  #dtype;
  #onFrame;
  #pending;
  #frame;
  #frameLength;
  #core;
  #transform;
  #addresses;
  #readFrame;

  /** @param {string} fn @param {Framing} framing @param {FloatDtype} dtype @param {Feature} feature
   * @param {OnFrame} onFrame */
  constructor(fn, framing, dtype, feature, onFrame) {
    const { Storage, bytes } = DTYPES[dtype];
    this.#fn = fn;
    this.#framing = framing;
    this.#feature = feature;
    this.#dtype = dtype;
    this.#onFrame = onFrame;
    this.#start = -framing.padding;
    this.#pending = new Storage(framing.span + SPARE_SAMPLES);
    this.#frame = this.#newFrame();
    const spectrumBytes = 2 * framing.bins * bytes + SPARE_BYTES;
    const framesAt = 2 * spectrumBytes + this.#pending.byteLength;
    const blockBytes = framesAt + TR_STFT_FRAMES_BYTES + (feature.table?.byteLength ?? 0);
    const create = (/** @type {Core} */ core) => createStft(fn, core, TR_FFT_TYPE_RFFT, dtype, framing);
    const held = framingBytes(framing) + blockBytes;
    const { core, handle, block } = pin(SIGNAL_MODULE, fn, this, held, blockBytes, create, 'tr_stft_release');
    this.#core = core;
    this.#transform = handle;
    this.#addresses = {
      spectrum: block,
      spare: block + spectrumBytes,
      samples: block + 2 * spectrumBytes,
      frames: block + framesAt,
      table: block + framesAt + TR_STFT_FRAMES_BYTES,
    };
    if (feature.table) core.write(this.#addresses.table, feature.table);
    this.#frameLength = this.#frame.data.length;
    this.#readFrame = spanReader(core, block, dtype, this.#frameLength);
  }

  /** @param {unknown} value */
  push(value) {
    const samples = this.#readSamples(value);
    const pending = this.#pending;
    const { length } = samples;
    this.#enter();
    if (length <= pending.length - this.#filled) {
      pending.set(samples, this.#filled);
      this.#filled += length;
      this.#emit(0);
    } else {
      // Copying a part with set() would take a subarray.
      for (let taken = 0; taken < length && samples.length >= length; this.#emit(0)) {
        let filled = this.#filled;
        while (filled < pending.length && taken < length) pending[filled++] = samples[taken++];
        this.#filled = filled;
      }
    }
    this.#leave();
    if (samples.length < length)
      throw new TypeError(`${this.#fn}: samples lost its buffer while onFrame ran`);
  }

  end() {
    this.#enter();
    if (this.#filled > 0) this.#emit(this.#framing.padding);
    this.#start = -this.#framing.padding;
    this.#filled = this.#frameCount = 0;
    this.#leave();
  }

  /** @param {unknown} value @returns {Float32Array | Float64Array | Int16Array} */
  #readSamples(value) {
    const fn = this.#fn;
    if (isLiveSamples(value)) {
      checkAttached(fn, 'samples', value);
      return value;
    }
    if (this.#feature.reduce) refuseBuffer(fn, 'samples', value);
    const array = readArray(fn, 'samples', value);
    if (array.shape.length > 1) {
      throw wrongValue(fn, "samples' shape", 'of one axis', array.shape, 'make a stream for each channel');
    }
    return dataAs(fn, 'samples', array, this.#dtype);
  }

  #enter() {
    if (this.#isRunning)
      throw new TypeError(`${this.#fn}: onFrame must not call push or end on its own stream`);
    this.#isRunning = true;
  }

  #leave() {
    const failure = this.#failure;
    this.#isRunning = false;
    this.#failure = undefined;
    if (failure) throw failure.error;
  }

  /** @returns {NDArray} */
  #newFrame() {
    const { dtype, width } = this.#feature;
    const { Storage, parts } = DTYPES[dtype];
    return { data: new Storage(parts * width), shape: [width], dtype };
  }

  /** Delivers every frame that reaches at most `overhang` past the pending samples, then drops the used ones.
   * @param {number} overhang */
  #emit(overhang) {
    const { span, hop, boundary } = this.#framing;
    const { samples, frames, spectrum, table, spare } = this.#addresses;
    const core = this.#core;
    const filled = this.#filled;
    let start = this.#start;
    let isCopied = false;
    // A frame that starts at -n reflects sample n.
    const isReflected = boundary === TR_BOUNDARY_MIRROR;
    for (; Math.max(start + span, isReflected ? 1 - start : 0) <= filled + overhang; start += hop) {
      if (!isCopied) core.write(samples, this.#pending);
      isCopied = true;
      setFrames(core, frames, this.#framing, filled, 1, start);
      core.c.tr_stft_analyse(this.#transform, frames, samples, 0, 1, spectrum);
      this.#feature.reduce?.(core, spectrum, 1, table, spare);
      this.#deliver();
    }
    // One sample before the next frame stays, since the reflection of the signal's end may reach it.
    const used = Math.min(Math.max(start - 1, 0), filled);
    if (used > 0) this.#pending.copyWithin(0, used, filled);
    this.#filled = filled - used;
    this.#start = start - used;
  }

  #deliver() {
    // onFrame may have transferred the last frame's buffer away.
    if (this.#frame.data?.length !== this.#frameLength) this.#frame = this.#newFrame();
    const onFrame = this.#onFrame;
    try {
      this.#readFrame(this.#frame.data);
      onFrame(this.#frame, this.#frameCount++);
    } catch (error) {
      // Stopping here would drop the rest of the push, and shift every later frame.
      this.#failure ??= { error };
    }
  }
}

/** @param {string} fn @param {Framing} framing @param {FloatDtype} dtype @param {Feature} feature
 * @param {OnFrame} onFrame @returns {StftStream} */
export function openStream(fn, framing, dtype, feature, onFrame) {
  checkFunction(fn, 'onFrame', onFrame);
  checkWindowRange(fn, framing, dtype);
  const stream = new Stream(fn, framing, dtype, feature, onFrame);
  return {
    // Until it is optimised, a function that names `arguments` allocates them.
    push(samples, extra = undefined) {
      if (extra !== undefined)
        refuseExtra('stream.push', [samples, extra], 'samples', 'Make a stream for each channel');
      stream.push(samples);
    },
    end() {
      if (arguments.length > 0) refuseExtra('stream.end', arguments, '', 'Push the last samples first');
      stream.end();
    },
  };
}
