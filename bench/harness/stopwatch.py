"""Times Python expressions on one core for the benchmark: a JSON request a line in, a JSON answer a line out."""

import json
import os
import pathlib
import sys
import timeit

if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
os.environ.update(
    XLA_FLAGS="--xla_cpu_multi_thread_eigen=false",
    OMP_NUM_THREADS="1",
    TF_NUM_INTRAOP_THREADS="1",
    TF_NUM_INTEROP_THREADS="1",
    TF_CPP_MIN_LOG_LEVEL="3",
    # Compiling takes longer than timing does, so it is kept between runs.
    JAX_COMPILATION_CACHE_DIR=str(pathlib.Path(__file__).parents[2] / "build/bench/jax"),
    JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS="0",
)

timers = {}


def answer(request):
    """Prepares the request's slot, or times it. Returns milliseconds."""
    if "run" in request:
        names = {}
        exec(request.get("setup", ""), names)
        timers[request["slot"]] = timeit.Timer(request["run"], globals=names)
    return 1000 * timers[request["slot"]].timeit(request.get("calls", 1))


for line in sys.stdin:
    try:
        reply = {"answer": answer(json.loads(line))}
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps(reply), flush=True)
