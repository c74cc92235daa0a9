# make balance   the bots' figures and the search for a free dance; fails if a target is missed
#                (BALANCE_SEEDS=50 is cheaper; BALANCE_PARTS=careful picks some)
# make soak      many levels, games and random mods under ASan and UBSan, then reviews of many runs

BALANCE_SEEDS ?= 500
BALANCE_PARTS ?=
BALANCE_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/pilot/balance/*.c))
DANCE_KEYS ?= 6
SOAK_GAMES ?= 2000
SOAK_REVIEWS ?= 200
SOAK_MODS ?= 10000
PILOT_TOOLS := $(addprefix $(BUILD)/tests/pilot/,dance soak mod_soak review/soak)

.PHONY: balance balance-bots balance-dance soak soak-games soak-mods soak-reviews
balance: balance-bots balance-dance
soak: soak-levels soak-games soak-mods soak-reviews

balance-bots: $(BUILD)/tests/pilot/balance/balance
	@$< $(BALANCE_SEEDS) $(BALANCE_PARTS)

$(BUILD)/tests/pilot/balance/balance: $(BALANCE_OBJECTS) $(LIBRARY)
	@$(LINK) -pthread -o $@ $^ $(LIBS)

balance-dance: $(BUILD)/tests/pilot/dance
	@$< $(DANCE_KEYS)

soak-games:
	@$(MAKE) $(SANITIZED) $(BUILD)/sanitize/tests/pilot/soak
	@$(BUILD)/sanitize/tests/pilot/soak $(SOAK_GAMES)

soak-mods:
	@$(MAKE) $(SANITIZED) $(BUILD)/sanitize/tests/pilot/mod_soak
	@$(BUILD)/sanitize/tests/pilot/mod_soak $(SOAK_MODS)

soak-reviews: $(BUILD)/tests/pilot/review/soak
	@$< $(SOAK_REVIEWS)

$(PILOT_TOOLS): %: %.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ $(LIBS)
