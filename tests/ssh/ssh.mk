# make test-ssh: docs/hosting.md on a real sshd, with the real ssh client.

.PHONY: test-ssh
test-ssh:
	@.ci/packages build test ssh
	@$(MAKE) $(GAME) $(BUILD)/tests/ssh/hosting
	@sshd=$$(tests/ssh/unpack-sshd $(BUILD)/openssh) && \
		SSHD=$$sshd HEXBARROW=$(abspath $(GAME)) $(BUILD)/tests/ssh/hosting

$(BUILD)/tests/ssh/hosting: $(BUILD)/tests/ssh/hosting.o $(BUILD)/tests/ssh/host.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ $(TEST_LIBS)

# make load: a crowded server on pseudo-terminals, and its boards with 100,000 scores. It wants an
# otherwise idle machine, and takes under a minute.
LOAD_PLAYERS ?= 500
LOAD_SPECTATORS ?= 100
LOAD_SECONDS ?= 25

.PHONY: load
load: $(BUILD)/tests/ssh/load $(BUILD)/tests/ssh/board_bench $(GAME)
	@rm -rf $(BUILD)/load && mkdir -p $(BUILD)/load
	@$(BUILD)/tests/ssh/board_bench $(BUILD)/load/boards
	@$(BUILD)/tests/ssh/load $(abspath $(GAME)) $(abspath $(BUILD)/load/server) \
		$(LOAD_PLAYERS) $(LOAD_SPECTATORS) $(LOAD_SECONDS)
	@rm -rf $(BUILD)/load

$(addprefix $(BUILD)/tests/ssh/,load board_bench): %: %.o $(LIBRARY)
	@$(LINK) -o $@ $^ $(LIBS)
