// Makes a million calls from the catalogue, some of them refused, and prints what became of memory.
import RANDOM_MODULE from '../../wasm/modules/random.js';
import { sharedCore } from '../../js/core/instances.js';
import * as tilerand from '../../js/index.js';
import { catalogue, invoke } from '../support/catalogue.js';
import { hashOf } from '../support/fingerprint.js';

const TOTAL = 1_000_000;
const REFUSE_EVERY = 101;
const CHECK_EVERY = 7;

function memory() {
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  return { module: sharedCore(RANDOM_MODULE).heapBytes, js: heapUsed, resident: rss };
}

function isRefused(call) {
  try {
    call.run(Symbol('wrong'));
    return false;
  } catch (error) {
    return error instanceof TypeError || error instanceof RangeError;
  }
}

const calls = catalogue(tilerand).map((call) => ({ ...call, expected: hashOf(invoke(call)) }));
const order = tilerand.random.randint(tilerand.random.key(0), [TOTAL], {
  minval: 0,
  maxval: calls.length,
}).data;
const wrong = new Set();
let early;
for (let i = 0; i < TOTAL; i++) {
  // By half-way the engine has finished optimising, and has grown its own heap.
  if (i === TOTAL / 2) early = memory();
  const call = calls[order[i]];
  if (i % REFUSE_EVERY === 0 && !isRefused(call)) wrong.add(call.name);
  const result = invoke(call);
  if (i % CHECK_EVERY === 0 && hashOf(result) !== call.expected) wrong.add(call.name);
}
console.log(JSON.stringify({ calls: TOTAL, wrong: [...wrong], early, late: memory() }));
