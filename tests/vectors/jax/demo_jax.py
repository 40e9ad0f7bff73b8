"""What the demo's JAX snippets print."""

from demo_snippets import run_snippets
from vector_file import write

write("demo_jax", run_snippets("jax"))
