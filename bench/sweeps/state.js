// Ref programs: each op alone and in a loop, each sampler, control flow, and tracing.
import { DTYPES } from '../../js/core/dtypes.js';
import { random, state } from '../../js/index.js';
import { SAMPLER_OPS } from '../../tests/support/catalogue.js';
import { atEachSize } from '../sizes.js';

const { ops, cond, fori, newRef, trace, whileLoop } = state;
const TRIPS = 100;

/** Numbers from 1 to 7, or bools, in any dtype. */
function operand(shape, dtype, phase) {
  const { Storage, parts, kind } = DTYPES[dtype];
  const data = new Storage(shape.reduce((a, b) => a * b, parts));
  const number = /int64/.test(dtype) ? BigInt : kind === 'bool' ? (x) => x & 1 : Number;
  const period = Storage.from({ length: 1009 }, (_, i) => number(1 + (((i * i + phase) % 1009) % 7)));
  for (let at = 0; at < data.length; at += period.length) data.set(period.subarray(0, data.length - at), at);
  return { data, shape, dtype };
}

/** A comparison that nothing uses is refused. This uses a value at no cost. */
const use = (value) => ops.reshape(value, [-1]);

const SHAPES = {
  '[n]': (n) => [n],
  '[n/3, 3]': (n) => [Math.ceil(n / 3), 3],
  '[n/37, 37]': (n) => [Math.ceil(n / 37), 37],
  '[3, n/3]': (n) => [3, Math.ceil(n / 3)],
};

/** An op on one array or two: in a loop, where its own cost shows, and alone in a run, with the copying in and out. */
function opCases(label, dtype, op, numpy, shapeName = '[n]') {
  const name = `${label} ${dtype} ${shapeName}`;
  const ours = (body) => (n) => {
    const given = [0, 5].slice(0, op.length).map((phase) => operand(SHAPES[shapeName](n), dtype, phase));
    const program = trace(
      given.map(({ shape }) => state.value(shape, dtype)),
      body,
    );
    return () => program.run(...given);
  };
  const shape = shapeName.replace(/n\/(\d+)/, '-(-n // $1)');
  const setup = `import numpy as np; x, y = np.random.default_rng(0).integers(1, 8, [2, *${shape}]).astype('${dtype}')`;
  const python = (run) => ({ setup, run });
  return [
    {
      name: `${TRIPS} trips: ${name}`,
      sizes: [1, 16, 1000],
      ours: ours((x, y) => fori(0, TRIPS, () => use(op(x, y)))),
      python: python(`for _ in range(${TRIPS}): ${numpy}`),
    },
    { name: `one run: ${name}`, sizes: [2_000_003], ours: ours((x, y) => [op(x, y)]), python: python(numpy) },
  ];
}

const each = (list, make) => list.split(' ').flatMap(make);
const unary = (name, dtypes, numpy = name) =>
  each(dtypes, (dtype) => opCases(name, dtype, (x) => ops[name](x), `np.${numpy}(x)`));
const binary = (name, dtypes, numpy) =>
  each(dtypes, (dtype) => opCases(name, dtype, (x, y) => ops[name](x, y), `np.${numpy}(x, y)`));
const conversion = (from, targets) =>
  each(targets, (to) => opCases(`convert to ${to} of`, from, (x) => ops.convert(x, to), `x.astype('${to}')`));
const reduction = (name, numpy, dtypes, shape, axis) =>
  each(dtypes, (dtype) =>
    opCases(`${name} on axis ${axis}`, dtype, (x) => ops[name](x, axis), `x.${numpy}(${axis})`, shape),
  );

/** The positions lie all over the axis. */
function take(dtypes, shape, axis) {
  const positions = ({ shape: { [axis]: length } }) =>
    Int32Array.from({ length }, (_, i) => (i * 7919) % length);
  return each(dtypes, (dtype) =>
    opCases(
      `take on axis ${axis}`,
      dtype,
      (x) => ops.take(x, positions(x), axis),
      `x.take(i, ${axis})`,
      shape,
    ),
  ).map(({ python: { setup, run }, ...fields }) => ({
    ...fields,
    python: { setup: `${setup}; i = np.arange(x.shape[${axis}]) * 7919 % x.shape[${axis}]`, run },
  }));
}

const OPS = [
  ...binary('add', 'float32 int8 float16', 'add'),
  ...binary('mul', 'int64 complex64 complex128', 'multiply'),
  ...binary('div', 'int32 int64', 'floor_divide'),
  ...binary('div', 'complex64', 'divide'),
  ...binary('gt', 'float32 uint64', 'greater'),
  ...binary('ne', 'float64 complex64', 'not_equal'),
  ...binary('and', 'bool int64', 'bitwise_and'),
  ...binary('pow', 'float32 float64', 'power'),
  ...unary('not', 'bool', 'invert'),
  ...unary('abs', 'complex64 complex128'),
  ...unary('conj', 'complex64'),
  ...opCases('imag', 'complex64', (x) => ops.imag(x), 'x.imag.copy()'),
  ...each('floor log1p sin cos tanh', (name) => unary(name, 'float32 float64')),
  ...conversion('float32', 'int16 uint32 int64 complex64 bool'),
  ...conversion('int32', 'float64 bool'),
  ...reduction('reduceMax', 'max', 'float32 float64 int32 bool', '[n]', 0),
  ...each('sum reduceMax', (name) =>
    Object.keys(SHAPES)
      .slice(1)
      .flatMap((shape) =>
        [0, 1].flatMap((axis) => reduction(name, name === 'sum' ? name : 'max', 'float32', shape, axis)),
      ),
  ),
  ...take('float32 float64', '[n]', 0),
  ...['[n/3, 3]', '[n/37, 37]'].flatMap((shape) => [0, 1].flatMap((axis) => take('float32', shape, axis))),
];

/** Moves a key ref on, and gives a key to draw from. */
function nextKey(keys) {
  const [next, sub] = ops.split(keys.get([]));
  keys.set([], next);
  return sub;
}

/** A program of a key ref, whose body is made for each size. */
const keyed = (body, keyOptions) => (n) => {
  const program = trace([state.keyRef(keyOptions)], (keys) => body(keys, n));
  const words = random.keyData(random.key(0, keyOptions));
  return () => program.run(words);
};

const SETTINGS = ['dtype', 'mode', 'replace', 'd'];

/** Options with one number for each parameter of a single draw. */
function singleDraw(name) {
  const isVector = ['categorical', 'choice', 'dirichlet', 'multinomial', 'multivariateNormal'].includes(name);
  const single = ([option, value]) => [option, isVector || typeof value !== 'object' ? value : value.at(-1)];
  const options = Object.entries(SAMPLER_OPS[name]).filter(([option]) => option !== 'replace');
  return Object.fromEntries(options.map(single));
}

/** The same parameters, read from refs, so that the program must check them on each trip. */
function changing(name, options) {
  const isFixed = (option) =>
    SETTINGS.includes(option) || /^(orthogonal n|choice a)$/.test(`${name} ${option}`);
  const dtype = name === 'randint' ? 'int32' : 'float32';
  const refs = Object.keys(options).flatMap((option) =>
    isFixed(option) ? [] : [[option, newRef(options[option], dtype)]],
  );
  return () => ({ ...options, ...Object.fromEntries(refs.map(([option, ref]) => [option, ref.get([])])) });
}

const SAMPLERS = Object.keys(SAMPLER_OPS).flatMap((name) => {
  const options = singleDraw(name);
  const loop = (optionsOnEachTrip) =>
    keyed((keys, n) => {
      const given = optionsOnEachTrip();
      fori(0, n, () => use(ops[name](nextKey(keys), given())));
    });
  const hasParameters = Object.keys(options).some((option) => !SETTINGS.includes(option));
  return [
    { name: `n trips: ${name}`, sizes: [1, 16, 1000], ours: loop(() => () => options) },
    ...(hasParameters
      ? [
          {
            name: `n trips: ${name}, traced parameters`,
            sizes: [1000],
            ours: loop(() => changing(name, options)),
          },
        ]
      : []),
  ];
});

const JAX = 'import jax, jax.numpy as jnp; from jax import lax, random; key = random.key(0)';
const jitted = (body) => ({
  setup: `${JAX}; f = jax.jit(lambda key: ${body})`,
  run: 'jax.block_until_ready(f(key))',
});

const DRAWS = [
  ['bernoulli', { p: 0.3 }, '0.3, (n,)'],
  ['randint', { minval: 0, maxval: 100, dtype: 'int8' }, "(n,), 0, 100, 'int8'"],
  ['exponential', { dtype: 'float32' }, '(n,)'],
  ['exponential', { dtype: 'float64' }],
  ['poisson', { lam: 3, dtype: 'int16' }],
].map(([name, options, args]) => ({
  name: `one run: ${name} ${options.dtype ?? ''} [n]`,
  ours: keyed((keys, n) => [ops[name](nextKey(keys), [n], options)]),
  python: args && jitted(`random.${name}(key, ${args})`),
}));

const CONTROL = [
  {
    name: 'n trips: whileLoop',
    ours: keyed((_, n) => {
      const count = newRef(0, 'int32');
      whileLoop(
        () => ops.lt(count.get([]), n),
        () => count.addUpdate([], 1),
      );
    }),
    python: jitted('lax.while_loop(lambda c: c < n, lambda c: c + 1, random.key_data(key)[0])'),
  },
  {
    name: 'n trips: cond',
    ours: keyed((_, n) => {
      const total = newRef(0, 'int32');
      fori(0, n, (i) =>
        total.addUpdate(
          [],
          cond(
            ops.eq(ops.and(i, 1), 0),
            () => ops.neg(i),
            () => i,
          ),
        ),
      );
    }),
    python: jitted('lax.fori_loop(0, n, lambda i, t: t + lax.cond(i & 1 == 0, lambda: -i, lambda: i), 0)'),
  },
  ...[{}, { partitionable: false }, { impl: 'philox4x32' }].map((keyOptions) => ({
    name: `n trips: a key ref of ${JSON.stringify(keyOptions)}`,
    sizes: [1, 16, 1000],
    ours: keyed((keys, n) => fori(0, n, () => nextKey(keys)), keyOptions),
  })),
  {
    name: 'n trips: split of a ref of 3 keys',
    sizes: [1, 16, 1000],
    ours: keyed((keys, n) => {
      const batch = newRef(ops.split(keys.get([]), 3));
      fori(0, n, () => batch.set([], ops.reshape(ops.split(batch.get([]), 1), [3])));
    }),
  },
  ...[1, 3].map((count) => ({
    name: `one run: ${count} refs [n]`,
    ours(n) {
      const refs = Array.from({ length: count }, () => new Float32Array(n));
      const program = trace(
        refs.map(() => state.ref([n], 'float32')),
        (...all) => all.forEach((ref) => ref.addUpdate([], 1)),
      );
      return () => program.run(...refs);
    },
  })),
  ...['out', 'a plain list'].map((form) => ({
    name: `one run: neg with ${form} [n]`,
    ours(n) {
      const program = trace([state.value([n], 'float32')], (x) => [ops.neg(x)]);
      const { data } = operand([n], 'float32', 0);
      const args = form === 'out' ? [data, { out: [data.slice()] }] : [[...data]];
      return () => program.run(...args);
    },
  })),
];

const BODIES = {
  adds: (total) => total.set([], ops.add(total.get([]), 1)),
  draws: (total, keys) => total.addUpdate([], ops.gamma(nextKey(keys), { a: 2 })),
  conds: (total) => cond(ops.lt(total.get([]), 1), () => total.addUpdate([], 1)),
};

const BUILDING = Object.entries(BODIES).flatMap(([name, body]) => {
  const traced = (n) =>
    trace([state.ref([], 'float32'), state.keyRef()], (...refs) => {
      for (let i = 0; i < n; i++) body(...refs);
    });
  const sizes = [1, 16, 1000, 10_000];
  return [
    { name: `tracing n ${name}`, sizes, ours: (n) => () => traced(n) },
    {
      name: `discharging n ${name}`,
      sizes,
      ours(n) {
        const program = traced(n);
        return () => state.discharge(program);
      },
    },
  ];
});

export default atEachSize([...OPS, ...SAMPLERS, ...DRAWS, ...CONTROL, ...BUILDING]);
