# make balance   the bots' figures and the search for a free dance; fails if a target is missed
# make soak      many levels, then many games and random mods under ASan and UBSan, checked each turn

BALANCE_SEEDS ?= 500
DANCE_KEYS ?= 6
SOAK_GAMES ?= 2000
SOAK_MODS ?= 10000
PILOT_TOOLS := $(addprefix $(BUILD)/tests/pilot/,balance dance soak mod_soak)

.PHONY: balance balance-bots balance-dance soak soak-games soak-mods
balance: balance-bots balance-dance
soak: soak-levels soak-games soak-mods

balance-bots: $(BUILD)/tests/pilot/balance
	@$< $(BALANCE_SEEDS)

balance-dance: $(BUILD)/tests/pilot/dance
	@$< $(DANCE_KEYS)

soak-games:
	@$(MAKE) $(SANITIZED) $(BUILD)/sanitize/tests/pilot/soak
	@$(BUILD)/sanitize/tests/pilot/soak $(SOAK_GAMES)

soak-mods:
	@$(MAKE) $(SANITIZED) $(BUILD)/sanitize/tests/pilot/mod_soak
	@$(BUILD)/sanitize/tests/pilot/mod_soak $(SOAK_MODS)

$(PILOT_TOOLS): %: %.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ $(LIBS)
