# make soak-kills         kill the real binary 1,000 times at random moments
# make check-determinism  gcc and clang, at -O0 and -O2, must give the same hashes
# make bench-store        what saving and recording cost a key, and the sizes of the files

DETERMINISM_GAMES ?= 2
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

$(addprefix $(STORE_TOOLS)/,kill_soak bench rerun): %: %.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ $(TEST_LIBS)

# The usual build records whole games. Each of the four verifies those, and has its own bots
# play the start of the same games: whole ones would take too long at -O0.
check-determinism: $(BUILDS:%=%/hashes) $(GAME)
	@for hashes in $(filter %/hashes,$^); do diff -u $< $$hashes || exit 1; done
	@for recording in $(BUILD)/determinism/*/home/recordings/*; do \
		$(GAME) replay --verify $$recording >/dev/null || exit 1; \
	done
	@echo "$(notdir $(BUILDS)) agree:"; cat $<

$(BUILD)/determinism/whole/games: $(STORE_TOOLS)/rerun
	@rm -rf $(@D) && mkdir -p $(@D)
	@$< $(@D)/home $(DETERMINISM_GAMES) 100000 >$@

# One of the four is most often the usual build, which need not be compiled again.
COMPILER_FAMILY = $(if $(findstring clang,$(shell $(CC) --version)),clang,gcc)
USUAL_BUILD = $(COMPILER_FAMILY)$(lastword $(filter -O%,$(CFLAGS)))

$(BUILD)/determinism/%/rerun: $(STORE_TOOLS)/rerun $(RERUN_SOURCES) $(BUILD)/data.c \
		$(BUILD)/content.c
	@mkdir -p $(@D)
	@echo "  CC  $@"
	@$(if $(filter $*,$(USUAL_BUILD)),cp $< $@, \
		$(subst -O, -O,$*) $(SOURCE_FLAGS) -o $@ $(filter %.c,$^) $(LIBS))

$(BUILD)/determinism/%/hashes: $(BUILD)/determinism/%/rerun $(BUILD)/determinism/whole/games
	@rm -rf $(@D)/home
	@$< $(@D)/home $(DETERMINISM_GAMES) 200 $(BUILD)/determinism/whole/home/recordings/* >$@
