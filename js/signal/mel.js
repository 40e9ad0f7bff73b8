// Triangular mel filters, as librosa.filters.mel makes them.
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { checkBoolean, checkFinite, checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { sharedCore } from '../core/instances.js';
import { checkedLength, resultData } from '../core/result.js';
import { checkPrecision, checkSampleRate } from './checks.js';
import { checkFrameLength, LIBROSA_FFT_LENGTH } from './framing.js';
import { rememberLast } from './remember.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { DataByDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { Floats } from './range.js' */

/**
 * @typedef {object} MelOptions
 * @property {number} sampleRate In Hz.
 * @property {number} [mels] How many bands. 128 by default.
 * @property {number} [fmin] Where the lowest band starts, in Hz. 0 by default.
 * @property {number} [fmax] Where the highest ends. Half the `sampleRate` by default, and at most.
 * @property {boolean} [htk] Whether to space the bands by HTK's formula rather than Slaney's.
 * @property {'slaney' | number | null} [norm] 'slaney' (the default) gives each triangle an area of 1, and null a
 *   height of 1. 1, 2 or Infinity makes that norm of its weights 1.
 */
/** Laid out as `tr_mel_bands` reads it. @typedef {{ edges: Uint32Array, weights: Floats }} MelBank */
/** @typedef {ReturnType<typeof checkBands>} Bands */

export const MEL_OPTIONS = ['sampleRate', 'mels', 'fmin', 'fmax', 'htk', 'norm'];
const MOST_MELS = 2048;
const NORMS = ['slaney', null, 1, 2, Infinity];

/** @param {string} fn @param {Partial<MelOptions>} options @param {number} fftLength */
export function checkBands(fn, options, fftLength) {
  const sampleRate = checkSampleRate(fn, options.sampleRate);
  const nyquist = sampleRate / 2;
  const { mels = 128, fmin = 0, fmax = nyquist, htk = false, norm = 'slaney' } = options;
  if (checkFinite(fn, 'fmax', fmax) <= 0 || fmax > nyquist)
    throw wrongValue(fn, 'fmax', `above 0 and at most ${nyquist}, half the sampleRate`, fmax);
  if (checkFinite(fn, 'fmin', fmin) < 0 || fmin >= fmax)
    throw wrongValue(fn, 'fmin', `from 0 up to fmax, ${fmax}`, fmin);
  if (!NORMS.includes(norm)) throw wrongValue(fn, 'norm', "'slaney', null, 1, 2 or Infinity", norm);
  checkBoolean(fn, 'htk', htk);
  return { sampleRate, fftLength, mels: checkInteger(fn, 'mels', mels, 1, MOST_MELS), fmin, fmax, htk, norm };
}

/** The corners of the triangles, in Hz. @param {string} fn @param {Bands} bands */
function bandCorners(fn, { mels, fmin, fmax, htk }) {
  const corners = new Float64Array(mels + 2);
  sharedCore(SIGNAL_MODULE).scope(fn, (core) => {
    const address = core.reserve(corners.byteLength);
    core.c.tr_mel_frequencies(fmin, fmax, Number(htk), corners.length, address);
    core.read(address, corners);
  });
  return corners;
}

/** Where a bin's weight in a band is kept. @param {Uint32Array} edges @param {number} band @param {number} bin */
const placeOf = (edges, band, bin) => 2 * bin + Number(bin >= edges[band + 1]);

/** A norm of one band's weights. @param {MelBank} bank @param {number} band @param {number} order */
function normOf({ edges, weights }, band, order) {
  let total = 0;
  for (let bin = edges[band]; bin < edges[band + 2]; bin++) {
    const weight = weights[placeOf(edges, band, bin)];
    total = order === Infinity ? Math.max(total, weight) : total + (order === 2 ? weight * weight : weight);
  }
  return order === 2 ? Math.sqrt(total) : total;
}

/** The weights are rounded to `dtype` before they are normalised, as librosa's are.
 * @param {string} fn @param {Bands} bands @param {FloatDtype} dtype @returns {MelBank} */
function melBank(fn, bands, dtype) {
  const { sampleRate, fftLength, mels, norm } = bands;
  const corners = bandCorners(fn, bands);
  const bins = (fftLength >> 1) + 1;
  const spacing = sampleRate / fftLength;
  const edges = new Uint32Array(mels + 2);
  const weights = new DTYPES[dtype].Storage(2 * bins);
  for (let corner = 0, bin = 0; corner < mels + 2; edges[corner++] = bin) {
    for (const high = corners[corner]; bin < bins && bin * spacing < high; bin++) {
      if (corner === 0) continue;
      const low = corners[corner - 1];
      weights[2 * bin] = (bin * spacing - low) / (high - low);
      weights[2 * bin + 1] = (high - bin * spacing) / (high - low);
    }
  }

  const bank = { edges, weights };
  for (let band = 0; band < mels; band++) {
    const [low, high] = [corners[band], corners[band + 2]];
    if (!(normOf(bank, band, Infinity) > 0)) {
      throw new RangeError(
        `${fn}: mel band ${band}, from ${low.toPrecision(4)} to ${high.toPrecision(4)} Hz, holds no bin, since at ` +
          `this sampleRate they are ${spacing.toPrecision(4)} Hz apart; use fewer mels, a longer fftLength, or more ` +
          'room between fmin and fmax',
      );
    }
    if (norm === null) continue;
    const gain = norm === 'slaney' ? 2 / (high - low) : 1 / normOf(bank, band, norm);
    for (let bin = edges[band]; bin < edges[band + 2]; bin++) weights[placeOf(edges, band, bin)] *= gain;
  }
  return bank;
}

const lastTable = /* @__PURE__ */ rememberLast();

/** A bank's edges and then its float32 weights, which serve both precisions as librosa's do.
 * @param {string} fn @param {Bands} bands @returns {Uint32Array} */
export function melTable(fn, bands) {
  return lastTable(Object.values(bands).join(), () => {
    const { edges, weights } = melBank(fn, bands, 'float32');
    const table = new Uint32Array(edges.length + weights.length);
    table.set(edges);
    table.set(new Uint32Array(weights.buffer), edges.length);
    return table;
  });
}

/**
 * librosa.filters.mel: the `[mels, bins]` matrix that takes a frame's powers to its mel bands.
 * @template {FloatDtype} [D='float32']
 * @param {MelOptions & { fftLength?: number, dtype?: D, out?: DataByDtype[D] }} options
 * @returns {NDArray<D>}
 */
export function melFilters(options) {
  const fn = 'signal.melFilters';
  if (arguments.length > 1) refuseExtra(fn, arguments, 'options');
  const given = checkOptions(fn, options, [...MEL_OPTIONS, 'fftLength', 'dtype', 'out']);
  const fftLength = checkFrameLength(fn, 'fftLength', given.fftLength ?? LIBROSA_FFT_LENGTH);
  const dtype = checkPrecision(fn, given.dtype);
  const bands = checkBands(fn, given, fftLength);
  const [mels, bins] = [bands.mels, (fftLength >> 1) + 1];
  checkedLength(fn, 'the result', dtype, [mels, bins]);
  const { edges, weights } = melBank(fn, bands, dtype);
  const data = resultData(fn, dtype, [mels, bins], given.out).fill(0);
  for (let band = 0; band < mels; band++) {
    for (let bin = edges[band]; bin < edges[band + 2]; bin++)
      data[band * bins + bin] = weights[placeOf(edges, band, bin)];
  }
  return /** @type {any} */ ({ data, shape: [mels, bins], dtype });
}
