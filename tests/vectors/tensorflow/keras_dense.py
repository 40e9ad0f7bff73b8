"""The kernels of seeded Keras Dense layers, for examples/keras-weights.js."""

import sys

from _oracle import summary, tf, write

# Keras tries to import JAX, and would find the folder of JAX's oracles.
sys.modules["jax"] = None
keras = tf.keras


def cases():
    for name in ["GlorotUniform", "GlorotNormal", "HeUniform", "HeNormal"]:
        for inputs, units, seed in [(2, 3, 42), (784, 128, 7), (33, 5, 2**31 + 5), (4, 4, -1)]:
            layer = keras.layers.Dense(units, kernel_initializer=getattr(keras.initializers, name)(seed))
            layer.build((None, inputs))
            want = summary(tf.convert_to_tensor(layer.kernel))
            yield {"initializer": name, "inputs": inputs, "units": units, "seed": seed, "want": want}


write("keras", cases())
