// Whole simulations as Ref programs, against the same loops written with the public functions.
import { random, state } from '../../js/index.js';
import { simulations } from '../../tests/state/simulations.js';
import { nativeJax } from '../peers/random.js';
import { bothForms } from '../programs.js';

const { metropolis, optionPrice, gillespie } = simulations(state);
const STEPS = 20_000;
const UNTIL = 300;

function publicMetropolis() {
  const chain = new Float32Array(STEPS);
  const logDensity = (x) => -((x * x - 1) ** 2);
  return () => {
    let key = random.key(0);
    for (let i = 0, x = 0; i < STEPS; i++) {
      const [next, move, test] = random.split(key, 3);
      const proposal = x + 0.8 * random.normal(move);
      if (Math.log(random.uniform(test)) < logDensity(proposal) - logDensity(x)) x = proposal;
      chain[i] = x;
      key = next;
    }
  };
}

const JAX_METROPOLIS = `jax.lax.scan(lambda carried, _: (
  keys := jax.random.split(carried[0], 3),
  proposal := carried[1] + 0.8 * jax.random.normal(keys[1]),
  gain := (carried[1] ** 2 - 1) ** 2 - (proposal ** 2 - 1) ** 2,
  x := jnp.where(jnp.log(jax.random.uniform(keys[2])) < gain, proposal, carried[1]),
  ((keys[0], x), x),
)[-1], (key, jnp.float32(0)), length=${STEPS})[1]`;

function publicOptionPrice(batches, shape, steps) {
  const [drift, spread] = [0.05 / steps, 0.2 / Math.sqrt(steps)];
  const [prices, out] = [0, 1].map(() => new Float32Array(shape[0] ?? 1));
  return () => {
    let [key, total] = [random.key(0), 0];
    for (let batch = 0; batch < batches; batch++) {
      prices.fill(100);
      for (let step = 0; step < steps; step++) {
        const [next, noise] = random.split(key);
        if (shape.length > 0) random.normal(noise, shape, { out });
        else out[0] = random.normal(noise);
        for (let i = 0; i < prices.length; i++) prices[i] += prices[i] * (drift + spread * out[i]);
        key = next;
      }
      for (const price of prices) total += Math.max(price - 105, 0);
    }
    return total;
  };
}

function publicGillespie() {
  const rates = new Float32Array(4);
  return () => {
    let [key, transcripts, proteins] = [random.key(0), 0, 0];
    for (let time = 0; ;) {
      const [next, wait, pick] = random.split(key, 3);
      [rates[0], rates[1], rates[2], rates[3]] = [2, 4 * transcripts, transcripts / 4, proteins / 8];
      time += random.exponential(wait) / (rates[0] + rates[1] + rates[2] + rates[3]);
      if (time >= UNTIL) return proteins;
      const reaction = random.choice(pick, { a: 4, p: rates });
      if (reaction % 2 === 0) transcripts += 1 - reaction;
      else proteins += 2 - reaction;
      key = next;
    }
  };
}

/** For a program whose arguments are a ref, a key ref and the `rest`. */
const simulationRows = ({ Storage, length, rest = [], ...fields }) =>
  bothForms({
    runner(program, isDischarged) {
      const values = new Storage(length);
      if (isDischarged) return () => program.run(values, random.key(0), ...rest);
      return () => program.run(values.fill(0), random.keyData(random.key(0)), ...rest);
    },
    ...fields,
  });

const option = (batches, shape, steps, fields) =>
  simulationRows({
    name: `Euler-Maruyama, ${steps} steps of ${batches} x [${shape}] paths`,
    elements: batches * steps,
    make: () => optionPrice(batches, shape, steps),
    Storage: Float32Array,
    length: batches * (shape[0] ?? 1),
    against: [
      {
        name: 'the public functions',
        goal: 3,
        setup: () => publicOptionPrice(batches, shape, steps),
        ...fields,
      },
    ],
  });

export default [
  ...simulationRows({
    name: `${STEPS} Metropolis steps`,
    elements: STEPS,
    headline: true,
    make: () => metropolis(STEPS),
    Storage: Float32Array,
    length: STEPS,
    against: [
      { name: 'the public functions', goal: 3, setup: publicMetropolis },
      nativeJax(JAX_METROPOLIS, { goal: 1 / 3 }),
    ],
  }),
  ...option(200, [], 100),
  ...option(50, [16], 100),
  ...option(2, [1000], 100, { limit: 'both spend most of their time in the same normal kernel' }),
  ...simulationRows({
    name: `Gillespie until time ${UNTIL}`,
    make: gillespie,
    Storage: Int32Array,
    length: 2,
    rest: [UNTIL],
    against: [
      {
        name: 'the public functions',
        goal: 3,
        setup: publicGillespie,
        limit: 'the rates change on each trip, so both check them and make each choice alone',
      },
    ],
  }),
];
