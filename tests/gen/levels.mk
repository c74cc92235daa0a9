# make soak-levels    audit LEVELS levels of each stratum
# make bench-levels   time to make a level, and how time grows with hexes and monsters

LEVELS ?= 30000

.PHONY: soak-levels bench-levels
soak-levels: $(BUILD)/tests/gen/soak
	@$< $(LEVELS)

bench-levels: $(BUILD)/tests/gen/bench
	@$<

$(BUILD)/tests/gen/soak: $(BUILD)/tests/support/audit.o
$(BUILD)/tests/gen/soak $(BUILD)/tests/gen/bench: %: %.o $(LIBRARY)
	@$(LINK) -o $@ $(filter %.o,$^) $(LIBRARY) $(LIBS)
