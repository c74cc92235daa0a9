# make mutate   do the rule tests notice small changes to src/rules/? (MUTATE='--help' for options)

MUTANTS := $(BUILD)/mutate
RULE_TESTS := $(patsubst %.c,$(BUILD)/%.o,$(filter tests/rules/%,$(TESTS)))
FAIL_FAST := $(BUILD)/tests/mutate/fail_fast.o

.PHONY: mutate lint-mutate
mutate: $(FAIL_FAST) $(RULE_TESTS) $(SUPPORT) $(LIBRARY)
	@$(PYTHON) -B tests/mutate/mutate.py --scratch $(MUTANTS) \
		--compile "$(CC) -O0 -fPIC -Wall -Werror=return-type -Werror=uninitialized \
			-fsanitize=bounds -fsanitize-undefined-trap-on-error \
			$(subst ",\",$(SOURCE_FLAGS))" \
		--link '$(CC) $(LDFLAGS)' --inputs '$^ $(TEST_LIBS)' $(MUTATE)

lint: lint-mutate
lint-mutate:
	@$(PYTHON) -m flake8 --max-line-length 100 tests/mutate
	@$(PYTHON) -m mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy tests/mutate/*.py
