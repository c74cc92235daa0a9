# make soak-kills         kill the real binary 1,000 times at random moments
# make check-determinism  gcc and clang, at -O0 and -O2, must give the same hashes
# make bench-store        what saving and recording cost a key, and the sizes of the files

DETERMINISM_GAMES ?= 4
STORE_TOOLS := $(BUILD)/tests/store
BUILDS := $(addprefix $(BUILD)/determinism/,gcc-O0 gcc-O2 clang-O0 clang-O2)
RERUN_SOURCES := tests/store/rerun.c $(filter-out src/ui/% src/term/% src/app/%,$(SOURCES))

.PHONY: soak-kills check-determinism bench-store

$(STORE_TOOLS)/fault_test: TEST_LDFLAGS += -Wl,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=unlink

soak-kills: $(STORE_TOOLS)/kill_soak $(GAME)
	@HEXBARROW=$(abspath $(GAME)) $<

bench-store: $(STORE_TOOLS)/bench
	@rm -rf $<.home
	@$< $<.home

$(STORE_TOOLS)/kill_soak $(STORE_TOOLS)/bench: %: %.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ $(TEST_LIBS)

# Each build plays the same games, and the game itself then verifies each build's recordings.
check-determinism: $(BUILDS:%=%/hashes) $(GAME)
	@for build in $(BUILDS); do \
		diff $< $$build/hashes || { echo "$$build differs from $(<D)"; exit 1; }; \
		for recording in $$build/home/recordings/*; do \
			$(GAME) replay --verify $$recording >/dev/null || exit 1; \
		done; \
	done
	@echo "$(notdir $(BUILDS)) agree on every turn of:"; cat $<

$(BUILD)/determinism/%/hashes: $(RERUN_SOURCES) $(BUILD)/data.c $(wildcard src/*/*.h)
	@rm -rf $(@D) && mkdir -p $(@D)
	@echo "  CC  $(@D)/rerun"
	@$(subst -O, -O,$*) $(SOURCE_FLAGS) -o $(@D)/rerun $(filter %.c,$^) $(LIBS)
	@$(@D)/rerun $(@D)/home $(DETERMINISM_GAMES) >$@
