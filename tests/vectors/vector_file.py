"""Writes the JSON that tests/support/vectors.js reads."""

import base64
import hashlib
import json
import pathlib

import numpy as np


def stored(array):
    """The array as tilerand stores it: row-major, with half-precision floats widened to float32."""
    array = np.asarray(array)
    return np.array(array, np.float32 if array.dtype.name in ("float16", "bfloat16") else None, order="C")


def encode(array):
    """Every bit of an array."""
    array = np.asarray(array)
    data = base64.b64encode(stored(array).tobytes()).decode()
    return {"dtype": array.dtype.name, "shape": list(array.shape), "base64": data}


def digest(array):
    """A hash of an array too long to keep."""
    array = np.asarray(array)
    sha256 = hashlib.sha256(stored(array).tobytes()).hexdigest()
    return {"dtype": array.dtype.name, "shape": list(array.shape), "sha256": sha256}


def exact(array, longest=32):
    """Enough of an array to compare bit patterns."""
    return encode(array) if np.size(array) <= longest else digest(array)


def big(integer):
    """An integer that JavaScript reads as a bigint."""
    return {"bigint": str(int(integer))}


def write(name, cases):
    """Writes tests/vectors/<name>.json, a case a line."""
    lines = ",\n".join(json.dumps(case, separators=(",", ":"), allow_nan=False) for case in cases)
    pathlib.Path(__file__).with_name(f"{name}.json").write_text(f"[\n{lines}\n]\n")
