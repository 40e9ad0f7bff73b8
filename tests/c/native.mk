# Builds src/ natively under the sanitizers, and runs or lints it. Reached through the top Makefile.
OUT := build/native
CC := clang
FUZZ_SECONDS := 10

SOURCES := $(sort $(wildcard src/*/*.c))
OBJECTS := $(SOURCES:%.c=$(OUT)/%.o)
SUPPORT := $(OUT)/tests/c/support.o
TESTS := $(patsubst %.c,$(OUT)/%,$(sort $(wildcard tests/c/$(ONLY)*_test.c)))
FUZZERS := $(patsubst %.c,$(OUT)/%,$(sort $(wildcard tests/c/$(ONLY)*_fuzz.c)))
LINTED := $(filter src/$(ONLY)% src/api/$(ONLY)% tests/c/$(ONLY)%,$(SOURCES) $(wildcard tests/c/*.c))

LANGUAGE := -std=c17 -ffp-contract=off -fno-math-errno -DNDEBUG -Wall -Wextra -Werror -Wno-psabi -Wno-pass-failed \
  -Isrc -isystem "$(KISSFFT)"
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
# Edge counters are cheap enough for the tests to share their objects with the fuzzers.
CFLAGS := $(LANGUAGE) $(SANITIZERS) -O1 -gline-tables-only -fno-omit-frame-pointer \
  -fsanitize-coverage=inline-8bit-counters,pc-table
LDFLAGS := $(SANITIZERS) -Wl,--wrap=aligned_alloc -lm

export UBSAN_OPTIONS := print_stacktrace=1

.PHONY: test fuzz tidy exhaustive
.DELETE_ON_ERROR:
.SECONDARY:

test: $(TESTS:=.run)
	$(if $(TESTS),,$(error No test matches tests/c/$(ONLY)*_test.c))
	echo "C: $(words $(TESTS)) passed, 0 failed"

fuzz: $(FUZZERS:=.run)
	$(if $(FUZZERS),,$(error No fuzzer matches tests/c/$(ONLY)*_fuzz.c))

exhaustive: $(OUT)/fused_exhaustive
	$< $(ONLY)

# Billions of inputs, so it is optimised for this processor, with no sanitizer.
$(OUT)/fused_exhaustive: tests/c/fused_exhaustive.c $(wildcard src/math/* src/base/*.h)
	mkdir -p $(@D)
	$(CC) $(LANGUAGE) -O2 -march=native $< $(wildcard src/math/*.c) -lm -o $@

tidy: $(LINTED:%.c=$(OUT)/%.tidy)

%_test.run: %_test
	$<
	echo "ok $(<F)"

%_fuzz.run: %_fuzz
	mkdir -p $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -artifact_prefix=$<. $<.corpus 2>$<.log || { tail -n 60 $<.log; exit 1; }
	echo "ok $(<F): $$(tail -n 1 $<.log)"

%_test: %_test.o $(SUPPORT) $(OUT)/libtilerand.a
	$(CC) $^ $(LDFLAGS) -o $@

%_fuzz: %_fuzz.o $(SUPPORT) $(OUT)/libtilerand.a
	$(CC) $^ $(LDFLAGS) -fsanitize=fuzzer -o $@

$(OUT)/libtilerand.a: $(OBJECTS)
	rm -f $@
	$(AR) qcs $@ $^

$(OUT)/%.o: %.c tests/c/native.mk
	mkdir -p $(@D)
	$(CC) $(CFLAGS) -MMD -MP -c $< -o $@

$(OUT)/%.tidy: %.c .clang-tidy $(wildcard src/*.h src/*/*.h src/*/*.inc src/*/*.def tests/c/*.h)
	mkdir -p $(@D)
	clang-tidy --quiet $< -- $(LANGUAGE) >$@ 2>&1 || { cat $@; exit 1; }

-include $(wildcard $(OUT)/*/*/*.d)
