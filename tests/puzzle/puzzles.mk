# make puzzles   mine PUZZLE_GAMES bot games of one land each, and replace data/puzzles/ by the best of the finds

PUZZLE_GAMES ?= 336
PUZZLE_TOOLS := $(BUILD)/tests/puzzle

.PHONY: puzzles
puzzles: $(PUZZLE_TOOLS)/mine
	@rm -rf $(BUILD)/mined && mkdir $(BUILD)/mined
	@$< $(PUZZLE_GAMES) $(BUILD)/mined
	@rm -f data/puzzles/*.level && mv $(BUILD)/mined/*.level data/puzzles/

$(PUZZLE_TOOLS)/mine: %: %.o $(PUZZLE_TOOLS)/position.o $(PUZZLE_TOOLS)/appraisal.o $(LIBRARY)
	@$(LINK) -pthread -o $@ $^ $(LIBS)

$(PUZZLE_TOOLS)/proof_test: $(PUZZLE_TOOLS)/appraisal.o
$(PUZZLE_TOOLS)/proof_test: TEST_LIBS := $(LIBRARY) $(TEST_LIBS)
