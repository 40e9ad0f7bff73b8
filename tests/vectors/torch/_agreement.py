"""Writes large draws for scripts/agreement/torch.js, which gives a folder and a JSON list of calls."""

import json
import sys

from _calls import draw, torch

for i, (method, size, repeats, options) in enumerate(json.loads(sys.argv[2])):
    generator = torch.Generator().manual_seed(2024)
    shape = size if method == "randperm" else [size]
    x = torch.cat([draw(generator, method, shape, **options) for _ in range(repeats)])
    (x.float() if x.element_size() == 2 else x).numpy().tofile(f"{sys.argv[1]}/{i}")
