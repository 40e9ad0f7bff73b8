import { numpy } from 'tilerand';

const REFUSED = [
  [(rng) => rng.normal(0, 1), /call it as numpy.\w+.normal\(shape, \{ loc, scale \}\)/],
  [(rng) => rng.normal([2], {}, 5), /too many arguments, from 5 on.*loc, scale/],
  [(rng) => rng.normal({ scale: -1 }), /scale must be finite and not negative/],
  [(rng) => rng.normal({ loc: NaN }), /loc must be finite/],
  [(rng) => rng.normal({ sigma: 1 }), /unknown option 'sigma'/],
  [(rng) => rng.normal([2], { loc: [1, 2, 3] }), /loc's shape must be one that broadcasts to \[2\]/],
  [(rng) => rng.normal([2], { out: new Float32Array(2) }), /out must be Float64Array\(2\)/],
  [(rng) => rng.random([4], { window: { start: [1], size: [1] } }), /unknown option 'window'/],
  [(rng) => rng.uniform({ low: -1e308, high: 1e308 }), /high must be within/],
  [(rng) => rng.gamma([2]), /shape must be given as an option/],
  [(rng) => rng.beta([2], { a: [1, 0], b: 1 }), /a must be above 0/],
  [(rng) => rng.poisson({ lam: 3e9 }), /lam must be one whose draws fit int32.*dtype: 'int64'/],
  [(rng) => rng.poisson({ lam: 1e19, dtype: 'int64' }), /lam must be one whose draws fit int64/],
  [(rng) => rng.geometric({ p: 1e-9 }), /p must be one whose draws fit int32.*dtype: 'int64'/],
  [(rng) => rng.geometric({ p: 0 }), /p must be above 0 and at most 1/],
  [(rng) => rng.binomial({ n: 2.5, p: 0.5 }), /n must be an integer, but got 2.5/],
  [
    (rng) => rng.binomial({ n: 2n ** 53n + 1n, p: 0.5, dtype: 'int64' }),
    /n must be from 0 to 9007199254740991/,
  ],
  [(rng) => rng.multinomial({ n: 5, pvals: [0.7, 0.7, 0.1] }), /pvals's sum must be 1/],
  [(rng) => rng.multinomial({ n: 5, pvals: 1 }), /pvals's shape/],
  [(rng) => rng.dirichlet({ alpha: [0, 0] }), /alpha/],
  [(rng) => rng.choice([2], { a: 0 }), /a's length must be 1 or more/],
  [(rng) => rng.choice([4], { a: 3, replace: false }), /a's length must be 4 or more without replacement/],
  [(rng) => rng.choice({ a: 2 ** 40 }), /a must be one whose indices fit int32/],
  [(rng) => rng.choice({ a: 2, p: [1, 1] }), /p's sum must be 1, but got 2/],
  [(rng) => rng.choice({ a: 2, p: [-1, 2] }), /p must be finite and not negative/],
  [(rng) => rng.choice([2], { a: 2, p: [0, 1], replace: false }), /p must have 2 or more/],
  [(rng) => rng.choice([2], { a: Int8Array.of(1, 2), out: new Int32Array(2) }), /out must be Int8Array/],
  [(rng) => rng.permutation(Int8Array.of(1, 2, 3), { out: new Int8Array(2) }), /out must be of length 3/],
  [(rng) => rng.permutation(2 ** 31), /limit/],
  [(rng) => rng.shuffle(Object.freeze([1, 2, 3])), /x must be an array that can be written to/],
  [(rng) => rng.shuffle([[1, 2], Object.freeze([3, 4])], { axis: 1 }), /can be written to/],
  [(rng) => rng.shuffle(Array(2).fill([1, 2]), { axis: 1 }), /with no row twice/],
  [(rng) => rng.shuffle(5), /permutation gives a shuffled copy/],
  [(rng) => rng.bytes(-1), /shape\[0\] must be an integer/],
  [(rng) => (rng.integers ?? rng.randint).call(rng, { low: 3, high: 3 }), /high must be above low, 3/],
  [(rng) => (rng.integers ?? rng.randint).call(rng, { high: 2 ** 40 }), /for int32.*dtype: 'int64'/],
  [
    (rng) => (rng.integers ?? rng.randint).call(rng, { high: 257, dtype: 'uint8' }),
    /high must be from 0 to 256/,
  ],
  [(rng) => (rng.integers ?? rng.randint).call(rng, { high: 2.5 }), /high must be an integer/],
  [(rng) => (rng.state = { ...rng.state, bit_generator: 'Philox' }), /state.bit_generator must be/],
  [
    (rng) => (rng.state = { ...rng.state, has_uint32: 2, has_gauss: 2 }),
    /state.has_\w+ must be an integer from 0 to 1/,
  ],
  [(rng) => (rng.state = 5), /state must be \{ bit_generator/],
];

const withInner = (rng, fields) => (rng.state = { ...rng.state, state: { ...rng.state.state, ...fields } });

const OWN = {
  Generator: [
    [(rng) => rng.uniform({ low: 2, high: 1 }), /high must be at least low, 2/],
    [(rng) => rng.normal([2], { dtype: 'float32' }), /unknown option 'dtype'/],
    [(rng) => rng.standardGamma({ shape: 1e39, dtype: 'float32' }), /shape must be from 0 to/],
    [(rng) => rng.advance(2 ** 64), /written as a bigint/],
    [(rng) => rng.spawn(-1), /nChildren must be an integer/],
    [(rng) => withInner(rng, { state: 1e38 }), /state.state.state must be an integer, written as a bigint/],
    [(rng) => withInner(rng, { inc: 0n }), /state.state.inc must be odd/],
  ],
  RandomState: [
    [(rng) => rng.random([2], { dtype: 'float32' }), /unknown option 'dtype'/],
    [(rng) => rng.randn(2, 3), /randn: shape must be an array of integers, such as \[2, 3\]/],
    [(rng) => rng.seed(2 ** 32), /seed must be an integer from 0 to 4294967295/],
    [(rng) => rng.seed([]), /seed must be an integer or a list of one or more/],
    [(rng) => withInner(rng, { pos: 625 }), /state.state.pos must be an integer from 0 to 624/],
    [(rng) => withInner(rng, { key: [1, 2] }), /a list of 624 integers/],
    [(rng) => withInner(rng, { key: new Uint32Array(624) }), /more than zeros/],
  ],
};

describe.each(['Generator', 'RandomState'])('%s', (name) => {
  test.each([...REFUSED, ...OWN[name]])('stays where it was after %s', (call, message) => {
    const rng = new numpy[name](1);
    rng.bytes(4);
    const before = JSON.stringify(rng);
    expect(() => call(rng)).toThrow(message);
    expect(JSON.stringify(rng)).toBe(before);
  });
});

const stored = JSON.parse(JSON.stringify(numpy.defaultRng(1)));

test.each([
  [() => numpy.defaultRng(-1), /defaultRng: seed must be an integer that is not negative/],
  [() => numpy.defaultRng('42'), /seed must be an integer or a list of integers/],
  [() => numpy.defaultRng([1, 0.5]), /seed\[1\] must be an integer/],
  [() => numpy.defaultRng(2 ** 60), /written as a bigint/],
  [() => numpy.defaultRng(1, 2), /Several integers go in one list/],
  [() => new numpy.SeedSequence(1, { poolSize: 3 }), /poolSize must be an integer from 4/],
  [() => numpy.fromJSON(JSON.stringify(stored)), /parsed must be a generator's JSON, parsed/],
  [() => numpy.fromJSON({ ...stored, version: 2 }), /parsed.version must be 1, but got 2/],
  [() => numpy.fromJSON({ ...stored, state: {} }), /fromJSON: parsed's state must be/],
  [
    () => numpy.fromJSON({ ...stored, seedSeq: { ...stored.seedSeq, entropy: null } }),
    /must have a SeedSequence's/,
  ],
])('%s is refused', (call, message) => expect(call).toThrow(message));
