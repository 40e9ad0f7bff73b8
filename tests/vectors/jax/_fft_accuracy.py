"""Prints the accuracy table of docs/fft.md: errors against NumPy's transforms in extended precision."""

import subprocess

import jax
import numpy as np

jax.config.update("jax_enable_x64", True)

PROGRAM = """
import { readFileSync } from 'node:fs';
import { fft } from './js/index.js';
const [name, dtype, n] = process.argv.slice(1);
const Storage = ['float32', 'complex64'].includes(dtype) ? Float32Array : Float64Array;
const data = new Storage(new Uint8Array(readFileSync(0)).buffer);
process.stdout.write(new Uint8Array(fft[name]({ data, shape: [Number(n)], dtype }).data.buffer));
"""
COLUMNS = [("fft", "complex64"), ("rfft", "float32"), ("fft", "complex128"), ("rfft", "float64")]


def cell(name, dtype, n):
    parts = np.random.default_rng(n).normal(size=(2, n))
    x = (parts[0] + 1j * parts[1] if name == "fft" else parts[0]).astype(dtype)
    exact = getattr(np.fft, name)(x.astype(np.result_type(x, np.longdouble)))
    command = ["node", "--input-type=module", "-e", PROGRAM, name, dtype, str(n)]
    output = subprocess.run(command, input=x.tobytes(), capture_output=True, check=True).stdout
    results = (
        np.frombuffer(output, np.result_type(x, np.complex64)),
        np.asarray(getattr(jax.numpy.fft, name)(x)),
    )
    ours, theirs = (
        f"{np.linalg.norm(y - exact) / np.linalg.norm(exact):.1e}".replace("e-0", "e-") for y in results
    )
    return f"{ours} ({theirs})"


print("| n |", " | ".join(f"`{name}` {dtype}" for name, dtype in COLUMNS), "|")
print("| ---: |" + " --- |" * len(COLUMNS))
for n in (400, 1009, 1024, 44100, 65537, 3**12, 1048573, 2**20):
    print(f"| {n} |", " | ".join(cell(name, dtype, n) for name, dtype in COLUMNS), "|")
