// Native TensorFlow, on one thread.

/** @param {string} expression Python that uses `tf`, `seed`, and what `setup` defines. */
export const inTensorFlow = (expression, { jit = false, setup = '' } = {}) => ({
  environment: 'tensorflow',
  setup: [
    'import os',
    "os.environ.update(TF_NUM_INTRAOP_THREADS='1', TF_CPP_MIN_LOG_LEVEL='3')",
    'import tensorflow as tf',
    'seed = tf.constant([1, 2])',
    setup,
    `draw = lambda seed: ${expression}`,
    jit ? 'draw = tf.function(draw, jit_compile=True, autograph=False)' : '',
  ].join('\n'),
  run: 'draw(seed)',
});
