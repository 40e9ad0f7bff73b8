// Rebuilds the kernel that Keras 3, on TensorFlow, gives a new Dense layer with a seeded initializer:
//
//   layer = keras.layers.Dense(3, kernel_initializer=keras.initializers.GlorotUniform(seed=42))
//   layer.build((None, 2))
import { tf } from 'tilerand';

/** The standard deviation of a unit normal that is cut off at -2 and 2. */
const TRUNCATED_DEVIATION = 0.8796256610342396;

/** Keras takes Python's remainder, which is never negative. */
function statelessSeed(seed) {
  const modulus = 2 ** 31 - 2;
  return [((seed % modulus) + modulus) % modulus, 0];
}

export function denseKernel(initializer, inputs, units, seed) {
  const shape = [inputs, units];
  const variance = initializer.startsWith('Glorot') ? 1 / ((inputs + units) / 2) : 2 / inputs;
  if (initializer.endsWith('Uniform')) {
    const limit = Math.sqrt(3 * variance);
    return tf.statelessUniform(shape, { seed: statelessSeed(seed), minval: -limit, maxval: limit });
  }
  const stddev = Math.sqrt(variance) / TRUNCATED_DEVIATION;
  return tf.statelessTruncatedNormal(shape, { seed: statelessSeed(seed), stddev });
}

for (const initializer of ['GlorotUniform', 'GlorotNormal', 'HeUniform', 'HeNormal']) {
  console.log(initializer, denseKernel(initializer, 2, 3, 42).data.join(' '));
}
