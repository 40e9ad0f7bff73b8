.DEFAULT_GOAL := help
.PHONY: help demo test test-modules test-browser test-hosts test-gpu weights test-soak test-c test-fused fuzz wasm package module bundle vectors bench sweep check check-js check-c check-layers check-scripts format

INSTALLED := node_modules/.package-lock.json
NATIVE = kissfft=$$(scripts/provision.sh kissfft) && $(MAKE) --no-print-directory -s -r -k \
  -j"$$(getconf _NPROCESSORS_ONLN)" -f tests/c/native.mk KISSFFT="$$kissfft" ONLY=$(ARGS)
C_FILES = $(wildcard src/*.h src/*/*.[ch] src/*/*/*.h src/*/*.inc tests/c/*.[ch])
SHELL_FILES = $(wildcard .ci/run scripts/*.sh scripts/*/*.sh)
TO_SOURCES = {"^tilerand/pool$$": "<rootDir>/js/pool/node.js", "^tilerand(/\\w+)?$$": "<rootDir>/js$$1/index.js"}
WITH_LINTERS = linters=$$(scripts/provision.sh linters) && PATH=$$linters/bin:$$PATH

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "  make %-12s %s\n", $$1, $$2 }'

demo: module ## Serve the demo page
	@node demo/serve.js

test: bundle ## Run the Jest suites (ARGS=tests/fft picks some)
	@npm test --silent -- $(ARGS)

test-modules: bundle ## Run them on js/ and the separate modules, which bundlers get
	@npm test --silent -- --moduleNameMapper='$(TO_SOURCES)' $(ARGS)

test-browser: bundle ## Drive the demo in Chromium and Firefox
	@npm test --silent -- tests/browser/$(ARGS) --runInBand --testPathIgnorePatterns /node_modules/

test-hosts: package tests/hosts/$(INSTALLED) ## Try the packed tarball in every runtime and bundler
	@npm test --silent -- --config tests/hosts/jest.config.js $(ARGS)

weights: bundle tests/hosts/$(INSTALLED) ## Print what each job adds to a bundled app
	@node tests/hosts/weights.js

test-gpu: bundle tests/gpu/$(INSTALLED) ## Run tilerand/gpu on SwiftShader, in Node and in Chromium
	@npm test --silent -- --config tests/gpu/jest.config.js $(ARGS)

test-soak: bundle ## Run a million calls, the largest sizes, and the limits under a memory cap
	@npm test --silent -- tests/soak/$(ARGS) --runInBand --verbose --testPathIgnorePatterns /node_modules/

test-c: ## Run the C tests natively under ASan and UBSan (ARGS=fft picks some)
	@$(NATIVE) test

test-fused: bundle ## Prove that fused and imitated multiply-adds agree, and run the streams on an engine that fuses
	@$(NATIVE) exhaustive
	@PATH=$$(scripts/provision.sh node)/bin:$$PATH EXPECT_FMA=1 npm test --silent -- tests/stability tests/core/fused tests/random/direct.test

fuzz: ## Run each libFuzzer target for FUZZ_SECONDS (10)
	@$(NATIVE) fuzz

wasm: $(INSTALLED) ## Build the code in wasm/ from src/ and js/, installing the pinned toolchain if need be
	@scripts/wasm/build.sh
	@node scripts/package/build.js

package: bundle ## Bring all of wasm/ up to date, with the slow type declarations, ready to commit
	@node scripts/package/declarations.js

vectors: ## Rewrite the test vectors from the real Python libraries
	@set -e; for oracle in jax tensorflow torch diffusers librosa flax; do \
	  python=$$(scripts/provision.sh $$oracle)/bin/python; \
	  for script in tests/vectors/$$oracle/[a-z]*.py; do echo $$script; PYTHONPATH=tests/vectors $$python $$script; done; \
	done

bench: bundle ## Time tilerand beside its peers
	@node bench/run.js $(ARGS)

sweep: bundle ## Time each function from one value to millions, to find the gaps
	@node bench/sweep.js $(ARGS)

check: check-js check-c check-layers check-scripts ## Run the linters, formatters and type checker

check-js: bundle
	npx prettier --check --log-level warn .
	npx eslint .
	npx tsc
	npx tsc --project tsconfig.tools.json

check-c:
	@clang-format --dry-run --Werror $(C_FILES)
	@$(NATIVE) tidy

check-layers:
	@node scripts/layers/check.js

check-scripts:
	@$(WITH_LINTERS) && ruff check --quiet && ruff format --quiet --diff && \
	  shellcheck $(SHELL_FILES) && shfmt --indent 2 --diff $(SHELL_FILES)

format: $(INSTALLED) ## Rewrite every file as the formatters want it
	@npx prettier --write --log-level warn .
	@clang-format -i $(C_FILES)
	@$(WITH_LINTERS) && ruff check --quiet --fix-only && ruff format --quiet && shfmt --indent 2 --write $(SHELL_FILES)

# The committed module serves until the sources change, so most people never need the toolchain.
module:
	@node scripts/wasm/is-fresh.js || scripts/wasm/build.sh

bundle: module $(INSTALLED)
	@node scripts/package/build.js

$(INSTALLED): package-lock.json
	npm ci --ignore-scripts

# Bun, Deno and workerd put their binaries in place with install scripts.
tests/hosts/$(INSTALLED): tests/hosts/package-lock.json
	cd tests/hosts && npm ci --no-audit --no-fund

tests/gpu/$(INSTALLED): tests/gpu/package-lock.json
	cd tests/gpu && npm ci --ignore-scripts --no-audit --no-fund
