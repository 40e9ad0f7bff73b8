# Compiles src/ into build/wasm. Run through build.sh, which finds the toolchain.
OUT := build/wasm
OBJECTS := $(patsubst src/%.c,$(OUT)/%.o,$(sort $(wildcard src/*/*.c)))
API_HEADERS := src/tilerand.h $(sort $(wildcard src/api/*.h))

# No contraction, fast-math or relaxed SIMD: every engine must give the same bits.
CFLAGS := -std=c17 -Os -msimd128 -ffp-contract=off -fno-math-errno -DNDEBUG -Wall -Wextra -Werror \
  -Wno-version-check -Isrc -isystem "$(KISSFFT)"
LDFLAGS := -O3 -msimd128 -Wno-version-check --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sMALLOC=emmalloc \
  -sSTACK_SIZE=512KB -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB $(EXTRA_LDFLAGS)
BINARYEN = $(shell em-config BINARYEN_ROOT)/bin
# Unlike wasm-as, wasm-opt keeps values on the stack where it can.
ASSEMBLE = "$(BINARYEN)/wasm-opt" --optimize-level=3 --vacuum --enable-simd --enable-bulk-memory \
  --enable-bulk-memory-opt --enable-nontrapping-float-to-int $(if $(EXTRA_LDFLAGS),--debuginfo)

.DELETE_ON_ERROR:

$(OUT)/tilerand.wasm: $(OUT)/pooled.wasm scripts/wasm/order-functions.js
	"$(NODE)" scripts/wasm/order-functions.js $< < $(OUT)/pooled.wat > $(OUT)/tilerand.wat
	$(ASSEMBLE) $(OUT)/tilerand.wat -o $@

$(OUT)/pooled.wasm: $(OUT)/linked.wasm scripts/wasm/pool-constants.js scripts/wasm/regularise.js
	"$(BINARYEN)/wasm-dis" $< -o $(OUT)/linked.wat
	"$(NODE)" scripts/wasm/pool-constants.js < $(OUT)/linked.wat > $(OUT)/constants.wat
	"$(NODE)" scripts/wasm/regularise.js < $(OUT)/constants.wat > $(OUT)/pooled.wat
	$(ASSEMBLE) $(OUT)/pooled.wat -o $@

$(OUT)/linked.wasm: $(OBJECTS) $(OUT)/exports.txt
	emcc $(LDFLAGS) -sEXPORTED_FUNCTIONS=@$(OUT)/exports.txt $(OBJECTS) -o $@

$(OUT)/%.o: src/%.c scripts/wasm/module.mk
	mkdir -p $(@D)
	emcc $(CFLAGS) -MMD -MP -c $< -o $@

$(OUT)/exports.txt: $(wildcard src/*.h src/*/*.h) scripts/wasm/abi.js
	mkdir -p $(OUT)
	printf '#include "%s"\n' $(API_HEADERS:src/%=%) > $(OUT)/abi.c
	emcc $(CFLAGS) -fsyntax-only -Xclang -ast-dump=json $(OUT)/abi.c > $(OUT)/ast.json
	emcc $(CFLAGS) -fsyntax-only -Xclang -fdump-record-layouts-complete $(OUT)/abi.c > $(OUT)/layouts.txt
	"$(NODE)" scripts/wasm/abi.js $(OUT)

-include $(OBJECTS:.o=.d)
