import * as arrayOps from './array-ops.js';
import * as blockOps from './block-ops.js';
import * as elementwiseOps from './elementwise-ops.js';
import * as keyOps from './key-ops.js';
import { samplers } from './sampler-ops.js';

export const ops = Object.freeze({
  ...elementwiseOps,
  ...arrayOps,
  ...keyOps,
  ...blockOps,
  ...samplers,
});
