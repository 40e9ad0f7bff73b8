"""Runs the Python that the demo's Parity view shows, exactly as it is shown."""

import ast
import contextlib
import io
import json
import pathlib
import subprocess

LISTER = pathlib.Path(__file__).parents[1] / "browser" / "parity-snippets.js"


def run_snippets(library):
    """A case for each snippet that imports the library, with the numbers that it prints."""
    for case in json.loads(subprocess.check_output(["node", LISTER])):
        if library in case["python"]:
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(case["python"], {})
            yield {**case, "printed": [float(value) for value in ast.literal_eval(output.getvalue())]}
