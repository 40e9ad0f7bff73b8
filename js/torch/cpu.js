// The state of the CPU's generator, and its saved forms.
import {
  TR_MT19937_AT_POSITION,
  TR_MT19937_WORDS,
  TR_TORCH_CPU_AT_HAS_SPARE,
  TR_TORCH_CPU_AT_SPARE,
  TR_TORCH_CPU_BYTES,
} from '../../wasm/abi.js';
import TORCH_MODULE from '../../wasm/modules/torch.js';
import { checkFinite, checkInteger } from '../core/checks.js';
import { defineMethods, sequentialLibrary } from '../engine/in-turn.js';
import { Sequence } from '../engine/sequence.js';
import { checkTwisterKey } from '../engine/twister.js';
import { bernoulli, normal, rand, randint, randn, randperm, uniform } from './samplers.js';

/** @import { Device } from './types.js' */

/** Where the bytes of PyTorch's `get_state()` hold each field. Each word of the key takes eight. */
const STATE = { left: 8, isSeeded: 12, next: 16, key: 24, spare: 5024, hasSpare: 5040, bytes: 5056 };

/** Views of the fields of a `tr_torch_cpu`. @param {Uint32Array} words */
const fieldsOf = ({ buffer }) => ({
  key: new Uint32Array(buffer, 0, TR_MT19937_WORDS),
  position: new Uint32Array(buffer, TR_MT19937_AT_POSITION, 1),
  hasSpare: new Uint32Array(buffer, TR_TORCH_CPU_AT_HAS_SPARE, 1),
  spare: new Float64Array(buffer, TR_TORCH_CPU_AT_SPARE, 1),
});

/** @type {Device} */
export const CPU = {
  name: 'cpu',
  methods: defineMethods('torch.Generator', sequentialLibrary('torch', TORCH_MODULE), {
    rand,
    randn,
    randint,
    randperm,
    uniform,
    normal,
    bernoulli,
  }),
  stateBytes: STATE.bytes,
  create: () => new Sequence(TORCH_MODULE, TR_TORCH_CPU_BYTES),
  seed: (sequence, seed) => sequence.seat().tr_torch_seed(sequence.address, Number(seed & 0xffffffffn)),

  save({ words }) {
    const { key, position, hasSpare, spare } = fieldsOf(words);
    return { key: Array.from(key), position: position[0], spare: hasSpare[0] ? spare[0] : null };
  },

  load(fn, name, sequence, _, saved) {
    const words = new Uint32Array(TR_TORCH_CPU_BYTES / 4);
    const { key, position, hasSpare, spare } = fieldsOf(words);
    key.set(checkTwisterKey(fn, `${name}.key`, saved.key));
    position[0] = checkInteger(fn, `${name}.position`, saved.position, 1, TR_MT19937_WORDS);
    hasSpare[0] = Number(saved.spare !== null);
    if (hasSpare[0]) spare[0] = checkFinite(fn, `${name}.spare`, saved.spare);
    sequence.words = words;
  },

  writeState({ words }, view) {
    const { key, position, hasSpare, spare } = fieldsOf(words);
    const isFresh = position[0] === TR_MT19937_WORDS && key[0] === view.getUint32(0, true);
    view.setUint32(STATE.left, TR_MT19937_WORDS + 1 - position[0], true);
    view.setUint32(STATE.isSeeded, 1, true);
    view.setUint32(STATE.next, isFresh ? 0 : position[0], true);
    for (let i = 0; i < key.length; i++) view.setUint32(STATE.key + 8 * i, key[i], true);
    view.setFloat64(STATE.spare, hasSpare[0] ? spare[0] : 0, true);
    view.setUint32(STATE.hasSpare, hasSpare[0], true);
  },

  readState(view) {
    const position = TR_MT19937_WORDS + 1 - view.getUint32(STATE.left, true);
    const isInStep = position === TR_MT19937_WORDS || position === view.getUint32(STATE.next, true);
    if (!isInStep || !view.getUint32(STATE.isSeeded, true)) return undefined;
    const key = new Uint32Array(TR_MT19937_WORDS);
    for (let i = 0; i < key.length; i++) key[i] = view.getUint32(STATE.key + 8 * i, true);
    const spare = view.getUint32(STATE.hasSpare, true) ? view.getFloat64(STATE.spare, true) : null;
    return { key, position, spare };
  },
};
