import { torch } from '../../js/index.js';
import { atEachSize } from '../sizes.js';

const H100 = { device: 'cuda', gpu: { multiprocessors: 132, threadsPerMultiprocessor: 2048 } };
const SETUP = 'import torch; g = torch.manual_seed(0); ramp = torch.arange(n) / n';
const ONE = [1];

const ramp = (n) => Float32Array.from({ length: n }, (_, i) => i / n);

/** A shape of `n`, and the same options each time. */
const array = (method, options) => (generator, n) => () => generator[method]([n], options);

/** The same, with a ramp for one option. */
const withRamp = (method, option) => (generator, n) => array(method, { [option]: ramp(n) })(generator, n);

// Each case is Python's call, which names it, then ours, and then any sizes of its own.
const BOTH = [
  ['torch.randn(())', (generator) => () => generator.randn(), ONE],
  ['torch.rand(n)', array('rand')],
  ['torch.rand(n, dtype=torch.float64)', array('rand', { dtype: 'float64' })],
  ['torch.randn(n)', array('randn')],
  ['torch.randn(n, out=ramp)', withRamp('randn', 'out')],
  ['torch.randn(n, dtype=torch.float16)', array('randn', { dtype: 'float16' })],
  ['torch.randn(n, dtype=torch.float64)', array('randn', { dtype: 'float64' })],
  ['torch.randint(1000, (n,), dtype=torch.int32)', array('randint', { high: 1000 })],
  ['torch.randint(1000, (n,))', array('randint', { high: 1000, dtype: 'int64' })],
  ['g.manual_seed(1)', (generator) => () => generator.manualSeed(1), ONE],
  ['g.set_state(g.get_state())', (generator) => () => generator.setState(generator.getState()), ONE],
];

const CPU = [
  ...BOTH,
  ['torch.rand(())', (generator) => () => generator.rand(), ONE],
  ['torch.randint(6, ())', (generator) => () => generator.randint({ high: 6 }), ONE],
  ['torch.empty(()).normal_(1, 2)', (generator) => () => generator.normal({ mean: 1, std: 2 }), ONE],
  ['torch.rand(n, dtype=torch.bfloat16)', array('rand', { dtype: 'bfloat16' })],
  ['torch.randint(2**40, (n,))', array('randint', { high: 2 ** 40, dtype: 'int64' })],
  ['torch.randint(256, (n,), dtype=torch.uint8)', array('randint', { high: 256, dtype: 'uint8' })],
  ['torch.empty(n).uniform_(-1, 2)', array('uniform', { from: -1, to: 2 })],
  [
    'torch.empty(n, dtype=torch.float64).uniform_(-1, 2)',
    array('uniform', { from: -1, to: 2, dtype: 'float64' }),
  ],
  ['torch.empty(n).normal_(0, 0.02)', array('normal', { std: 0.02 })],
  ['torch.normal(ramp, 1.0)', withRamp('normal', 'mean')],
  ['torch.bernoulli(ramp)', withRamp('bernoulli', 'p')],
  ['torch.randperm(n)', (generator, n) => () => generator.randperm(n)],
];

export default atEachSize([
  ...CPU.map(([run, ours, sizes]) => ({
    name: run,
    sizes,
    ours: (n) => ours(new torch.Generator(0), n),
    python: { environment: 'torch', setup: SETUP, run },
  })),
  ...BOTH.map(([run, ours, sizes]) => ({
    name: `${run} on CUDA`,
    sizes,
    ours: (n) => ours(new torch.Generator(0, H100), n),
  })),
]);
