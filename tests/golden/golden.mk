# make golden   renew the golden runs, after a change to the rules or the data that was meant

.PHONY: golden
golden: $(BUILD)/tests/golden/renew
	@$< 200

$(BUILD)/tests/golden/golden_test: $(BUILD)/tests/golden/golden_test.o \
		$(BUILD)/tests/golden/golden.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ $(TEST_LIBS)

$(BUILD)/tests/golden/renew: %: %.o $(BUILD)/tests/golden/golden.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ $(LIBS)
