# make lint, make format and make sanitize. Each file that passes leaves a stamp, so that only
# what changed is checked again. ONLY=src/rules/ picks some files.

C_FILES := $(sort $(shell find src tests -name '*.[ch]'))
LINTED := $(foreach file,$(C_FILES),$(if $(findstring $(or $(ONLY),/),$(file)),$(file)))
LINT := $(BUILD)/lint
# The analyser's search of each function is cut short, so that all of CI fits ten minutes.
ANALYZER_NODES ?= 15000
TIDY_FLAGS := -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZED := BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)' HARDENING=-fPIE

.PHONY: lint lint-format lint-layers lint-manual format sanitize
lint: lint-format lint-layers lint-manual $(patsubst %.c,$(LINT)/%.ok,$(filter %.c,$(LINTED)))

format:
	@clang-format -i $(LINTED)

lint-format:
	@clang-format --dry-run --Werror $(LINTED)

lint-layers:
	@.ci/layers

lint-manual: $(wildcard man/*.6)
	@$(if $^,mandoc -Tlint $^)

$(LINT)/src/%.ok: src/%.c .clang-tidy
	@mkdir -p $(@D)
	@gcc $(SOURCE_FLAGS) $(WARNINGS) -Werror -O1 -MMD -MP -MT $@ -MF $(@:.ok=.d) -S -o /dev/null $<
	@clang $(SOURCE_FLAGS) $(WARNINGS) -Werror -fsyntax-only $<
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) $(TIDY_FLAGS)
	@touch $@

$(LINT)/tests/%.ok: tests/%.c .clang-tidy
	@mkdir -p $(@D)
	@gcc $(TEST_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@clang-tidy --quiet $< -- $(TEST_FLAGS) $(TIDY_FLAGS)
	@touch $@

sanitize:
	@$(MAKE) $(SANITIZED) check-all

-include $(shell find $(LINT) -name '*.d' 2>/dev/null)
