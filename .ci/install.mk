# make install, uninstall, dist and deb.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
INSTALL ?= install
RELEASE := hexbarrow-$(VERSION)
COMPLETIONS := src/app/cli/completions

# Each is SOURCE:DESTINATION, the latter under DATADIR.
SHARED_FILES := $(COMPLETIONS)/hexbarrow.bash:bash-completion/completions/hexbarrow \
	$(COMPLETIONS)/_hexbarrow:zsh/site-functions/_hexbarrow \
	$(COMPLETIONS)/hexbarrow.fish:fish/vendor_completions.d/hexbarrow.fish \
	$(foreach file,$(DATA),$(file):hexbarrow/$(file)) \
	$(foreach page,modding.md hosting.md,docs/$(page):doc/hexbarrow/$(page))

.PHONY: install uninstall dist deb test-install
install: $(GAME)
	$(INSTALL) -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man6"
	$(INSTALL) -m 755 $(GAME) "$(DESTDIR)$(BINDIR)/hexbarrow"
	$(INSTALL) -m 644 man/hexbarrow.6 "$(DESTDIR)$(MANDIR)/man6/hexbarrow.6"
	@set -e; for pair in $(SHARED_FILES); do \
		to="$(DESTDIR)$(DATADIR)/$${pair#*:}"; \
		$(INSTALL) -d "$${to%/*}"; $(INSTALL) -m 644 "$${pair%%:*}" "$$to"; \
	done

# Removes only what was installed, so a file that someone added keeps its folder.
uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/hexbarrow" "$(DESTDIR)$(MANDIR)/man6/hexbarrow.6"
	@for pair in $(SHARED_FILES); do rm -f "$(DESTDIR)$(DATADIR)/$${pair#*:}"; done
	@for folder in hexbarrow/data/vaults hexbarrow/data hexbarrow doc/hexbarrow; do \
		rmdir "$(DESTDIR)$(DATADIR)/$$folder" 2>/dev/null || true; \
	done

dist:
	@rm -rf $(BUILD)/$(RELEASE)
	@mkdir -p $(BUILD)/$(RELEASE)
	@cp -R Makefile README.md src data tests man docs .ci .clang-format .clang-tidy $(BUILD)/$(RELEASE)
	tar -C $(BUILD) --owner=0 --group=0 --exclude=__pycache__ -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	@rm -rf $(BUILD)/$(RELEASE)

deb:
	@.ci/packages build deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) install PREFIX=/usr DESTDIR=$(abspath $(BUILD))/deb/debian/hexbarrow
	@.ci/deb $(VERSION) $(BUILD)/deb $(BUILD)

test-install:
	@.ci/packages build deb
	@MAKE='$(MAKE)' tests/install/run $(VERSION) $(BUILD)
