// The state of an NVIDIA GPU's generator, its saved forms, and the card that it imitates.
import * as abi from '../../wasm/abi.js';
import TORCH_MODULE from '../../wasm/modules/torch.js';
import { checkInteger, checkOptions } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { defineMethods, sequentialLibrary } from '../engine/in-turn.js';
import { Sequence } from '../engine/sequence.js';
import { rand, randint, randn } from './samplers.js';

/** @import { Explain } from '../engine/faults.js' */
/** @import { Device, Gpu } from './types.js' */

/** A round of draws is held at once, and these keep it within 32 MiB. */
const MOST_MULTIPROCESSORS = 512;
const MOST_THREADS = 2048;
/** In the bytes of PyTorch's `get_state()`, after the seed. */
const STATE_AT_OFFSET = 8;

/** @param {string} fn @param {string} name @param {any} value @returns {Gpu} */
export function checkGpu(fn, name, value) {
  const { multiprocessors, threadsPerMultiprocessor: threads } = checkOptions(
    fn,
    value,
    ['multiprocessors', 'threadsPerMultiprocessor'],
    name,
  );
  return {
    multiprocessors: checkInteger(fn, `${name}.multiprocessors`, multiprocessors, 1, MOST_MULTIPROCESSORS),
    threadsPerMultiprocessor: checkInteger(
      fn,
      `${name}.threadsPerMultiprocessor`,
      threads,
      abi.TR_TORCH_BLOCK_THREADS,
      MOST_THREADS,
    ),
  };
}

/** @type {Explain} */
function explain({ rule, value }, { fn, shape, dtype }) {
  if (rule === abi.TR_TORCH_RULE_NEEDS_CARD) {
    return new RangeError(
      `${fn}: a CUDA draw of over ${abi.TR_TORCH_ANY_CARD_THREADS} values depends on the card, and this one has ${value}; give the ` +
        'generator gpu: { multiprocessors, threadsPerMultiprocessor }, which Python prints with ' +
        'p = torch.cuda.get_device_properties(0); print(p.multi_processor_count, p.max_threads_per_multi_processor)',
    );
  }
  if (rule === abi.TR_TORCH_RULE_SPLIT)
    return wrongValue(
      fn,
      'shape',
      `of ${value} ${dtype} values at most for 'cuda'`,
      shape,
      'PyTorch splits a longer draw between kernels, which tilerand does not follow',
    );
  return rule === abi.TR_TORCH_RULE_OFFSET ? new RangeError(`${fn}: offset would reach 2^53`) : undefined;
}

/** @param {Sequence} sequence @param {number} field @param {number | bigint} value */
function setField(sequence, field, value) {
  const { words } = sequence;
  new DataView(words.buffer).setBigUint64(field, BigInt(value), true);
  sequence.words = words;
}

/** @param {Sequence} sequence */
export const offsetOf = ({ words }) =>
  words[abi.TR_TORCH_CUDA_AT_OFFSET / 4] + words[abi.TR_TORCH_CUDA_AT_OFFSET / 4 + 1] * 2 ** 32;

/** @param {string} fn @param {string} name @param {Sequence} sequence @param {unknown} value */
export function setOffset(fn, name, sequence, value) {
  const offset = checkInteger(fn, name, value);
  if (offset % abi.TR_TORCH_OFFSET_STEP > 0)
    throw wrongValue(fn, name, `a multiple of ${abi.TR_TORCH_OFFSET_STEP}`, value);
  setField(sequence, abi.TR_TORCH_CUDA_AT_OFFSET, offset);
  // Only a job checks the offset's limit, which no run of calls could reach from below this.
  sequence.takesPlans = offset < 2 ** 52;
}

/** @type {Device['load']} */
function load(fn, name, sequence, seed, { offset }) {
  setOffset(fn, `${name}.offset`, sequence, offset);
  setField(sequence, abi.TR_TORCH_CUDA_AT_SEED, seed);
}

/** @type {Device} */
export const CUDA = {
  name: 'cuda',
  methods: defineMethods('torch.Generator', sequentialLibrary('torch_cuda', TORCH_MODULE), {
    rand: { ...rand, explain },
    randn: { ...randn, explain },
    randint: { ...randint, explain },
  }),
  stateBytes: STATE_AT_OFFSET + 8,

  create(gpu) {
    const sequence = new Sequence(TORCH_MODULE, abi.TR_TORCH_CUDA_BYTES);
    const { multiprocessors = 0, threadsPerMultiprocessor: threads = 0 } = gpu ?? {};
    setField(
      sequence,
      abi.TR_TORCH_CUDA_AT_RESIDENT_THREADS,
      multiprocessors * (threads - (threads % abi.TR_TORCH_BLOCK_THREADS)),
    );
    return sequence;
  },

  seed: (sequence, seed) => load('', '', sequence, seed, { offset: 0 }),
  save: (sequence) => ({ offset: offsetOf(sequence) }),
  load,
  writeState: (sequence, view) => view.setBigUint64(STATE_AT_OFFSET, BigInt(offsetOf(sequence)), true),
  readState: (view) => ({ offset: view.getBigUint64(STATE_AT_OFFSET, true) }),
};
