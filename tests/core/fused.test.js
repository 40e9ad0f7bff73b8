import { readFileSync } from 'node:fs';
import KEYS_MODULE from '../../wasm/modules/keys.js';
import { sharedCore } from '../../js/core/instances.js';

test('the bare module never fuses, so it loads wherever there is SIMD', () => {
  const bytes = readFileSync(new URL('../../wasm/tilerand.wasm', import.meta.url));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  expect(exports.tr_has_fma()).toBe(0);
});

// `make test-fused` runs the streams on an engine that has the instruction, and would prove nothing if it went unused.
(process.env.EXPECT_FMA ? test : test.skip)('the library fuses on this engine', () => {
  expect(sharedCore(KEYS_MODULE).c.tr_has_fma()).toBe(1);
});
