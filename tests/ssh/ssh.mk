# make test-ssh: docs/hosting.md on a real sshd, with the real ssh client.

.PHONY: test-ssh
test-ssh:
	@.ci/packages build test ssh
	@$(MAKE) $(GAME) $(BUILD)/tests/ssh/hosting
	@sshd=$$(tests/ssh/unpack-sshd $(BUILD)/openssh) && \
		SSHD=$$sshd HEXBARROW=$(abspath $(GAME)) $(BUILD)/tests/ssh/hosting

$(BUILD)/tests/ssh/hosting: $(BUILD)/tests/ssh/hosting.o $(BUILD)/tests/ssh/host.o $(SUPPORT) $(LIBRARY)
	@$(LINK) -o $@ $^ $(TEST_LIBS)
