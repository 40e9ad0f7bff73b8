import { torch } from 'tilerand';

const make = (device) => new torch.Generator(1, { device });

function expectRefusal(generator, act, message) {
  generator.randn();
  const before = JSON.stringify(generator);
  expect(() => act(generator)).toThrow(message);
  expect(JSON.stringify(generator)).toBe(before);
}

describe.each(['cpu', 'cuda'])('on %s, a refusal leaves the generator where it was', (device) => {
  test.each([
    [(g) => g.rand(2, 3), /shape must be an array/],
    [(g) => g.randn([2], {}, 3), /too many arguments/],
    [(g) => g.rand(undefined, undefined, 3), /too many arguments/],
    [(g) => g.randn([3], { dtype: 'int32' }), /dtype must be one of/],
    [(g) => g.randn([3], { out: new Float32Array(2) }), /out must be of length 3/],
    [(g) => g.rand([3], { window: { start: [0], size: [1] } }), /unknown option 'window'/],
    [(g) => g.rand([2 ** 30]), /passes the limit/],
    [(g) => g.randint([3]), /high must be an integer/],
    [(g) => g.randint([3], { low: 2, high: 2 }), /high must be above low, 2/],
    [
      (g) => g.randint([0], { low: 2n ** 60n + 1n, high: 2n ** 60n, dtype: 'int64' }),
      /high must be above low/,
    ],
    [(g) => g.randint([3], { high: 1.5 }), /high must be an integer/],
    [(g) => g.randint([3], { high: 2 ** 31 + 1 }), /for int32, but got 2147483649; pass dtype: 'int64'/],
    [(g) => g.randint([3], { low: -1, high: 2, dtype: 'uint8' }), /low must be from 0 to 255/],
    [(g) => g.randint([3], { high: 300, dtype: 'bfloat16' }), /high must be from -255 to 257/],
    [(g) => g.randint([3], { high: 2e8 }), /1.2% from the true distribution/],
    [(g) => g.manualSeed(2n ** 64n), /seed must be an integer from/],
    [(g) => g.manualSeed(1, 2), /too many arguments/],
    [(g) => g.initialSeed(1), /too many arguments/],
    [(g) => g.getState(1), /too many arguments/],
    [(g) => g.setState(g.getState(), 1), /too many arguments/],
    [(g) => g.setState(make(device === 'cpu' ? 'cuda' : 'cpu').getState()), /state must be the \d+ bytes/],
    [(g) => g.setState([...g.getState()].fill(256, 0, 1)), /state must be made of integers from 0 to 255/],
    [(g) => g.setState(g.getState().fill(255)), /state/],
  ])('%s', (act, message) => expectRefusal(make(device), act, message));
});

test.each([
  [(g) => g.uniform([3], { from: 2, to: 1 }), /to must be at least from/],
  [(g) => g.uniform([3], { to: 7e4, dtype: 'float16' }), /to must be .* as float16/],
  [(g) => g.uniform([3], { from: -3e38, to: 3e38 }), /to must be within/],
  [(g) => g.normal([3], { std: -1 }), /std must be finite and not negative/],
  [(g) => g.normal([3], { mean: 1e39 }), /mean must be .* as float32/],
  [(g) => g.normal([3], { mean: [1, 2] }), /mean's shape/],
  [(g) => g.bernoulli([2], { p: [0.5, NaN] }), /p must be from 0 to 1/],
  [(g) => g.randperm(-1), /n must be an integer/],
  [(g) => g.randperm(3, {}, 1), /too many arguments/],
  [(g) => g.randperm(2e8), /with this n, .*1.2% from/],
  [(g) => g.randperm(2 ** 29 + 1), /MiB to work in/],
  [(g) => g.offset, /offset: this needs device 'cuda'/],
  [(g) => (g.offset = 4), /offset: this needs device 'cuda'/],
])('cpu: %s', (act, message) => expectRefusal(make('cpu'), act, message));

test.each([
  [(g) => g.uniform([3]), /uniform: this needs device 'cpu'/],
  [(g) => g.normal([3]), /normal: this needs device 'cpu'/],
  [(g) => g.bernoulli([3]), /bernoulli: this needs device 'cpu'/],
  [(g) => g.randperm(3), /randperm: this needs device 'cpu'/],
  [(g) => g.randn([2 ** 29 + 1]), /536870912 float32 values at most/],
  [(g) => g.randint([2 ** 28 + 1], { high: 2 }), /268435456 int32 values at most/],
  [(g) => (g.offset = 6), /offset must be a multiple of 4/],
  [(g) => (g.offset = -4), /offset must be an integer from 0/],
])('cuda: %s', (act, message) => expectRefusal(make('cuda'), act, message));

test('the offset stays a safe integer', () => {
  const generator = make('cuda');
  generator.rand([2]);
  generator.offset = 2 ** 53 - 8;
  expectRefusal(generator, (g) => g.rand([2]), /offset would reach 2\^53/);
});

const gpu = { multiprocessors: 1, threadsPerMultiprocessor: 1024 };

test.each([
  [[], /seed must be an integer/],
  [['42'], /seed must be an integer/],
  [[2 ** 53], /written as a bigint/],
  [[1, 'cuda'], /options must be an object/],
  [[1, { device: 'mps' }], /device must be 'cpu' or 'cuda'/],
  [[1, { gpu }], /device must be 'cuda' where gpu is given/],
  [[1, { device: 'cuda', gpu: { multiprocessors: 132 } }], /gpu.threadsPerMultiprocessor must be an integer/],
  [
    [1, { device: 'cuda', gpu: { multiprocessors: 2048, threadsPerMultiprocessor: 132 } }],
    /gpu.multiprocessors/,
  ],
  [[1, {}, 1], /too many arguments/],
])('new Generator(...%j)', (args, message) => expect(() => new torch.Generator(...args)).toThrow(message));

test.each([
  ['cpu', { version: 2 }, /parsed.version must be 1/],
  ['cpu', { seed: '1e3' }, /parsed.seed/],
  ['cpu', { device: undefined }, /parsed.device/],
  ['cpu', { key: [1, 2] }, /parsed.key must be a list of 624/],
  ['cpu', { key: Array(624).fill(0) }, /more than zeros/],
  ['cpu', { position: 625 }, /parsed.position/],
  ['cpu', { spare: undefined }, /parsed.spare/],
  ['cuda', { offset: 2 }, /parsed.offset/],
  ['cuda', { gpu: {} }, /parsed.gpu.multiprocessors/],
])('damaged JSON %#', (device, change, message) => {
  expect(() => torch.fromJSON({ ...make(device).toJSON(), ...change })).toThrow(message);
});
