# Compiles src/, and links each module into build/wasm/modules. Run through build.sh, which finds the toolchain.
OUT := build/wasm
OBJECTS := $(patsubst src/%.c,$(OUT)/%.o,$(sort $(wildcard src/*/*.c)))
MODULES := whole $(basename $(notdir $(wildcard src/api/modules/*.txt)))
API_HEADERS := src/tilerand.h $(sort $(wildcard src/api/*.h))

# No contraction or fast-math: every engine must give the same bits. Of relaxed SIMD, only what src/math/fused.h asks
# for by name may be used, which fusable.js checks.
CFLAGS := -std=c17 -Os -msimd128 -mrelaxed-simd -ffp-contract=off -fno-math-errno -DNDEBUG -Wall -Wextra -Werror \
  -Wno-version-check -Isrc -isystem "$(KISSFFT)"
LDFLAGS := -O3 --profiling-funcs -msimd128 -Wno-version-check --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sMALLOC=emmalloc \
  -sSTACK_SIZE=512KB -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB $(EXTRA_LDFLAGS)
BINARYEN := $(shell em-config BINARYEN_ROOT)/bin
# Unlike wasm-as, wasm-opt keeps values on the stack where it can.
ASSEMBLE = "$(BINARYEN)/wasm-opt" --optimize-level=3 --vacuum --remove-unused-module-elements \
  --enable-simd --enable-relaxed-simd --enable-bulk-memory \
  --enable-bulk-memory-opt --enable-nontrapping-float-to-int $(if $(EXTRA_LDFLAGS),--debuginfo)

# Emscripten adds these for its own glue, which the modules do without.
UNASKED_EXPORTS := ^ .export "(__indirect_function_table|_?emscripten_stack_)

# Only the C library calls for it, so the linker would not look for it among the rest.
RUNTIME := $(OUT)/api/runtime.o

.DELETE_ON_ERROR:
.SECONDARY:

all: $(MODULES:%=$(OUT)/modules/%.wasm) $(OUT)/shaders.js

# An object is linked only if an export reaches it, and the linker's trace of those is the module's dependencies.
$(OUT)/modules/%.wasm: $(OUT)/modules/%.exports scripts/wasm/pool-constants.js scripts/wasm/module.mk
	emcc $(LDFLAGS) -sEXPORTED_FUNCTIONS=@$< -Wl,--trace $(RUNTIME) \
	  -Wl,--start-lib $(filter-out $(RUNTIME),$(OBJECTS)) -Wl,--end-lib -o $(@:.wasm=.linked.wasm) > $(@:.wasm=.trace)
	sed -n 's|^$(OUT)/.*\.o$$|$@: &\n&:|p' $(@:.wasm=.trace) > $(@:.wasm=.d)
	"$(BINARYEN)/wasm-dis" $(@:.wasm=.linked.wasm) | grep -vE '$(UNASKED_EXPORTS)' | "$(NODE)" scripts/wasm/pool-constants.js > $(@:.wasm=.wat)
	$(ASSEMBLE) $(@:.wasm=.wat) -o $@

$(MODULES:%=$(OUT)/modules/%.exports): $(OUT)/exports.stamp ;

$(OUT)/exports.stamp: $(OBJECTS) $(OUT)/functions.txt $(wildcard src/api/modules/*) scripts/wasm/exports.js
	mkdir -p $(OUT)/modules
	"$$(em-config LLVM_ROOT)/llvm-nm" --defined-only --extern-only $(OBJECTS) | "$(NODE)" scripts/wasm/exports.js $(OUT)
	touch $@

# The generators run scalar lanes beside their vectors on purpose.
$(OUT)/prng/%.o: CFLAGS += -fno-slp-vectorize

$(OUT)/%.o: src/%.c scripts/wasm/module.mk
	mkdir -p $(@D)
	emcc $(CFLAGS) -MMD -MP -c $< -o $@

$(OUT)/functions.txt: $(wildcard src/*.h src/*/*.h) scripts/wasm/abi.js
	mkdir -p $(OUT)
	printf '#include "%s"\n' $(API_HEADERS:src/%=%) > $(OUT)/abi.c
	emcc $(CFLAGS) -fsyntax-only -Xclang -ast-dump=json $(OUT)/abi.c > $(OUT)/ast.json
	emcc $(CFLAGS) -fsyntax-only -Xclang -fdump-record-layouts-complete $(OUT)/abi.c > $(OUT)/layouts.txt
	"$(NODE)" scripts/wasm/abi.js $(OUT)

$(OUT)/shaders.js: $(wildcard js/gpu/*.wgsl src/math/*.[ch] src/prng/*.[ch]) scripts/wasm/shaders.js
	mkdir -p $(OUT)
	"$(NODE)" scripts/wasm/shaders.js > $@

-include $(OBJECTS:.o=.d) $(MODULES:%=$(OUT)/modules/%.d)
