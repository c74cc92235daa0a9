# make fuzz   run each libFuzzer target for FUZZ_SECONDS, under ASan and UBSan; fuzz-save runs one.
#             It needs clang. Keep an input that fails in tests/fuzz/finds/, as TARGET-what-it-was.

FUZZ_SECONDS ?= 120
FUZZ_RUNS := $(addprefix fuzz-,save recording level data config profile server lines)
FUZZ := $(BUILD)/fuzz

.PHONY: fuzz fuzzer $(FUZZ_RUNS)
fuzz: $(FUZZ_RUNS)

fuzzer:
	@$(MAKE) BUILD=$(FUZZ) CC=clang CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' \
		HARDENING=-fPIE $(FUZZ)/tests/fuzz/fuzzer

$(FUZZ_RUNS): fuzz-%: fuzzer
	@sh tests/fuzz/seed $* $(FUZZ)/corpus/$*
	FUZZ_TARGET=$* $(FUZZ)/tests/fuzz/fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=20 \
		-verbosity=0 -print_funcs=0 -len_control=0 -print_final_stats=1 -artifact_prefix=$(FUZZ)/$*- $(FUZZ)/corpus/$*

$(BUILD)/tests/fuzz/fuzzer: %: %.o $(addprefix $(BUILD)/tests/,fuzz/targets.o support/glimpse.o) $(LIBRARY)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)

$(BUILD)/tests/fuzz/finds_test: $(BUILD)/tests/fuzz/targets.o
$(BUILD)/tests/fuzz/finds_test: TEST_LIBS := $(SUPPORT) $(LIBRARY) $(TEST_LIBS)
