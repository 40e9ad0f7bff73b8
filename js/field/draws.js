// Random draws that stay inside the module.
import { checkStatus } from '../core/boundary.js';
import { DTYPES } from '../core/dtypes.js';
import { sizeOf } from '../core/shape.js';
import { putRequest } from '../random/request.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Box, Call } from '../random/request.js' */

/** Scratch holding `count` draws of a box, from number `first` on.
 * @param {Core} core @param {Call} call @param {Box} box */
export function putDraws(core, call, box, first = 0, count = sizeOf(box.size)) {
  const address = core.reserve(count * sizeOf(call.drawShape) * DTYPES[call.dtype].bytes);
  checkStatus(call.fn, core.c.tr_sample(putRequest(core, call, box), first, count, address));
  return address;
}
