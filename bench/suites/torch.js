import { torch } from '../../js/index.js';
import { d3, mathRandom } from '../peers/random.js';
import { oneDraw } from '../sampling.js';

const n = 2 ** 20;
const CUDA = { device: 'cuda', gpu: { multiprocessors: 132, threadsPerMultiprocessor: 2048 } };

/** @param {string} run Python that uses `torch`, and fills the tensor `x`. */
const nativeTorch = (run, dtype, size, fields) => ({
  name: 'native PyTorch',
  python: {
    environment: 'torch',
    setup: `import torch\nx = torch.empty(${size}, dtype=torch.${dtype})`,
    run,
  },
  goal: 0.7,
  ...fields,
});

const d3Normal = (size, fields) => d3((d3) => d3.randomNormal(), size, { limit: undefined, ...fields });

function row(title, method, size, options, against, { device, ...fields } = {}) {
  function ours() {
    const generator = new torch.Generator(0, device);
    const shape = method === 'randperm' ? size : [size];
    const withOut = { ...options, out: generator[method](shape, options).data };
    return () => generator[method](shape, withOut);
  }
  return { name: `torch ${title}`, elements: size, ours, against, ...fields };
}

const scalarRow = (call, limit) => oneDraw('torch', () => new torch.Generator(0), call, limit);

const heapRow = (title, device) => ({
  name: `torch heap while ${title} fills 256 MiB`,
  unit: 'MiB',
  atMost: 16,
  measure({ heaps }) {
    new torch.Generator(0, device).randn([2 ** 26]);
    return Math.max(...heaps());
  },
});

const wide = { type: Float64Array };

export default [
  row(
    'randn float32 2^20',
    'randn',
    n,
    {},
    [d3Normal(n, { goal: 4 }), nativeTorch('x.normal_()', 'float32', n)],
    { headline: true },
  ),
  row('randn float32 1000', 'randn', 1000, {}, [
    d3Normal(1000, { goal: 4 }),
    nativeTorch('x.normal_()', 'float32', 1000),
  ]),
  row('randn of 3', 'randn', 3, {}, [nativeTorch('x.normal_()', 'float32', 3)]),
  row('randn float16 2^20', 'randn', n, { dtype: 'float16' }, [nativeTorch('x.normal_()', 'float16', n)]),
  row('randn float64 2^20', 'randn', n, { dtype: 'float64' }, [
    d3Normal(n, wide),
    nativeTorch('x.normal_()', 'float64', n),
  ]),
  row('normal float32 2^20', 'normal', n, { std: 0.02 }, [
    d3Normal(n, { goal: 2 }),
    nativeTorch('x.normal_(0, 0.02)', 'float32', n),
  ]),
  row('rand float32 2^20', 'rand', n, {}, [
    mathRandom(n, { goal: 2 }),
    nativeTorch('x.uniform_()', 'float32', n),
  ]),
  row('rand float64 2^20', 'rand', n, { dtype: 'float64' }, [nativeTorch('x.uniform_()', 'float64', n)]),
  row('uniform float32 2^20', 'uniform', n, { from: -0.1, to: 0.1 }, [
    nativeTorch('x.uniform_(-0.1, 0.1)', 'float32', n),
  ]),
  row('randint int32 2^20', 'randint', n, { high: 1000 }, [
    d3((d3) => d3.randomInt(1000), n, { type: Int32Array, goal: 2 }),
    nativeTorch('x.random_(1000)', 'int32', n),
  ]),
  row('bernoulli 2^20', 'bernoulli', n, { p: 0.3 }, [
    nativeTorch(`x.bernoulli_(torch.tensor(0.3))`, 'float32', n),
  ]),
  row('randperm 2^20', 'randperm', n, {}, [nativeTorch(`torch.randperm(${n}, out=x)`, 'int32', n)]),
  row('CUDA randn, 4x64x64 latents', 'randn', 2 ** 14, {}, [d3Normal(2 ** 14)], { device: CUDA }),
  row('CUDA randn 2^20', 'randn', n, {}, [d3Normal(n, { goal: 2 })], { device: CUDA }),
  scalarRow('rand()'),
  scalarRow(
    'randn()',
    "PyTorch makes each pair with a float64 logarithm, root, sine and cosine, which take 40 ns at the C library's accuracy",
  ),
  scalarRow('randint({ high: 6 })'),
  heapRow('randn'),
  heapRow('CUDA randn', CUDA),
];
