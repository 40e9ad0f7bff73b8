// The calls that the Parity view offers: each is run, and written out in JavaScript and in Python.
import { random, tf } from '../../tilerand.js';

export const SHOWN = 8;

const real = (initial, min, max) => ({ initial, min, max });
const whole = (initial, min, max) => ({ initial, min, max, whole: true });
const positive = (initial) => real(initial, 0.1, 1000);
const signed = (initial) => real(initial, -1000, 1000);

/** `identical` marks those whose bits always equal the reference's. Names that start `stateless` are TensorFlow's. */
export const SAMPLERS = {
  normal: { identical: true },
  uniform: { identical: true, parameters: { minval: signed(0), maxval: signed(1) } },
  truncatedNormal: { identical: true, parameters: { lower: real(-1, -5, 5), upper: real(2, -5, 5) } },
  exponential: { identical: true },
  gumbel: { identical: true },
  randint: { identical: true, parameters: { minval: whole(1, -1e6, 1e6), maxval: whole(7, -1e6, 1e6) } },
  bernoulli: { identical: true, parameters: { p: real(0.3, 0, 1) } },
  bits: { identical: true },
  laplace: {},
  logistic: {},
  lognormal: { parameters: { sigma: real(0.5, 0.1, 3) } },
  rayleigh: { parameters: { scale: positive(1) } },
  gamma: { parameters: { a: positive(2.5) } },
  beta: { parameters: { a: positive(2), b: positive(5) } },
  t: { parameters: { df: real(5, 2, 1000) } },
  poisson: { identical: true, parameters: { lam: positive(4) } },
  binomial: { identical: true, parameters: { n: whole(20, 1, 1000), p: real(0.3, 0, 1) } },
  statelessUniform: { identical: true, parameters: { minval: signed(0), maxval: signed(1) } },
  statelessNormal: { parameters: { mean: signed(0), stddev: positive(1) } },
  statelessTruncatedNormal: { parameters: { mean: signed(0), stddev: positive(1) } },
};

export const isTensorFlow = (name) => name.startsWith('stateless');

/** @typedef {{ name: string, seed: number, count: number, options: Record<string, number> }} Call */

export const parametersOf = (name) => Object.entries(SAMPLERS[name].parameters ?? {});

/**
 * The call that the settings describe. Each sampler's parameters are settings of their own, named like `gamma.a`.
 * @returns {Call}
 */
export function callOf({ sampler: name, seed, count, ...settings }) {
  const entries = parametersOf(name).map(([parameter, { initial }]) => [
    parameter,
    settings[`${name}.${parameter}`] ?? initial,
  ]);
  return { name, seed, count, options: Object.fromEntries(entries) };
}

/** @param {Call} call */
export const draw = ({ name, seed, count, options }) =>
  isTensorFlow(name)
    ? tf[name]([count], { seed: [seed, 0], ...options })
    : random[name](random.key(seed), [count], options);

/** @param {Call} call */
export function javaScriptFor({ name, seed, count, options }) {
  const [namespace, seeding, ...leading] = isTensorFlow(name)
    ? ['tf', `seed = [${seed}, 0]`]
    : ['random', `key = random.key(${seed})`, 'key'];
  const entries = [
    ...(isTensorFlow(name) ? ['seed'] : []),
    ...Object.entries(options).map((entry) => entry.join(': ')),
  ];
  const args = [...leading, `[${count}]`, ...(entries.length > 0 ? [`{ ${entries.join(', ')} }`] : [])];
  return `import { ${namespace} } from 'tilerand';

const ${seeding};
const x = ${namespace}.${name}(${args.join(', ')});
console.log(x.data.slice(0, ${SHOWN}));
`;
}

/** @param {Call} call */
export function pythonFor({ name, seed, count, options }) {
  const snakeName = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  // Python tells 1 from 1.0, and JAX refuses an integer for a probability.
  const literal = (parameter, value) =>
    Number.isInteger(value) && !SAMPLERS[name].parameters[parameter].whole ? value.toFixed(1) : value;
  const keywords = Object.entries(options)
    .map(([parameter, value]) => `, ${parameter}=${literal(parameter, value)}`)
    .join('');
  if (isTensorFlow(name)) {
    return `import tensorflow as tf

seed = [${seed}, 0]
x = tf.random.${snakeName}([${count}], seed${keywords})
print(x[:${SHOWN}].numpy().tolist())
`;
  }
  return `from jax import random

key = random.key(${seed})
x = random.${snakeName}(key, shape=(${count},)${keywords})
print(x[:${SHOWN}].tolist())
`;
}
