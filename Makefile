.DEFAULT_GOAL := help
.PHONY: help demo test wasm module vectors bench check

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "  make %-10s %s\n", $$1, $$2 }'

demo: module ## Serve the demo page
	@node demo/serve.js

test: module node_modules/.package-lock.json ## Run the Jest suites (ARGS=tests/fft picks some)
	@npm test --silent -- $(ARGS)

wasm: ## Build wasm/ from src/, installing the pinned toolchain if need be
	@scripts/wasm/build.sh

vectors: ## Rewrite the test vectors from real JAX, NumPy, SciPy and TensorFlow
	@set -e; for oracle in jax tensorflow; do \
	  python=$$(scripts/provision.sh $$oracle)/bin/python; \
	  for script in tests/vectors/$$oracle/[a-z]*.py; do echo $$script; PYTHONPATH=tests/vectors $$python $$script; done; \
	done

bench: module ## Time tilerand beside its peers
	@node bench/run.js $(ARGS)

check: module node_modules/.package-lock.json ## Run the linters, formatters and type checker
	npx prettier --check .
	npx eslint .
	npx tsc

# The committed module serves until the sources change, so most people never need the toolchain.
module:
	@node scripts/wasm/is-fresh.js || scripts/wasm/build.sh

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts
