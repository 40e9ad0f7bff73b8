import NUMPY_MODULE from '../../wasm/modules/numpy.js';
import { sequentialLibrary } from '../engine/in-turn.js';

export const NUMPY = /* @__PURE__ */ sequentialLibrary('numpy', NUMPY_MODULE);

/** Of what `JSON.stringify` gives for each class. */
export const JSON_VERSION = 1;
