"""What the demo's TensorFlow snippets print."""

from demo_snippets import run_snippets
from vector_file import write

write("demo_tensorflow", run_snippets("tensorflow"))
