# make soak-levels    audit LEVELS levels of each stratum, under ASan and UBSan
# make bench-levels   time to make a level, and how time grows with hexes and monsters

LEVELS ?= 30000

.PHONY: soak-levels bench-levels
soak-levels:
	@$(MAKE) $(SANITIZED) $(BUILD)/sanitize/tests/gen/soak
	@$(BUILD)/sanitize/tests/gen/soak $(LEVELS)

bench-levels: $(BUILD)/tests/gen/bench
	@$<

$(BUILD)/tests/gen/soak: $(BUILD)/tests/support/audit.o
$(BUILD)/tests/gen/soak $(BUILD)/tests/gen/bench: %: %.o $(LIBRARY)
	@$(LINK) -o $@ $(filter %.o,$^) $(LIBRARY) $(LIBS)
