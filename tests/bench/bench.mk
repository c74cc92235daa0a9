# make bench     speed beside other roguelikes, for docs/performance.md (BENCH='--help' for options)
# make pictures  the README's pictures and animation, from the real game

# The system's own Python, which is the one that sees python3-pyte.
PYTHON ?= /usr/bin/python3
RUN_PYTHON = HEXBARROW=$(abspath $(GAME)) $(PYTHON) -B
SIGHT_BENCH := $(BUILD)/tests/bench/sight_bench

.PHONY: bench pictures lint-python
bench:
	@.ci/packages build bench
	@$(MAKE) $(GAME) $(SIGHT_BENCH)
	@$(RUN_PYTHON) tests/bench/bench.py --sight $(SIGHT_BENCH) $(BENCH)

pictures:
	@.ci/packages build pictures
	@$(MAKE) $(GAME)
	@$(RUN_PYTHON) tests/bench/pictures.py docs

$(SIGHT_BENCH): $(SIGHT_BENCH).o $(LIBRARY)
	@$(LINK) -o $@ $^ $(LIBS) $(call package_libs,libtcod)

lint: lint-python
lint-python:
	@$(PYTHON) -m flake8 --max-line-length 100 tests/bench
	@MYPYPATH=tests/bench/stubs $(PYTHON) -m mypy --strict --no-error-summary \
		--cache-dir $(BUILD)/mypy tests/bench/*.py
