# make install, uninstall, dist and deb.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
INSTALL ?= install
RELEASE := hexbarrow-$(VERSION)
COMPLETIONS := src/app/cli/completions
# The time of everything in the tarball and the package, so that each build gives the same bytes.
SOURCE_DATE_EPOCH ?= 1798502400
export SOURCE_DATE_EPOCH

DOCDIR = $(DATADIR)/doc/hexbarrow
PAGES := $(wildcard docs/*.md) CHANGELOG.md
RELEASED := BSDmakefile Makefile LICENSE $(wildcard *.md) src data tests man docs .ci .clang-format .clang-tidy

# Each is SOURCE:DESTINATION, the latter under DATADIR.
SHARED_FILES := $(COMPLETIONS)/hexbarrow.bash:bash-completion/completions/hexbarrow \
	$(COMPLETIONS)/_hexbarrow:zsh/site-functions/_hexbarrow \
	$(COMPLETIONS)/hexbarrow.fish:fish/vendor_completions.d/hexbarrow.fish \
	LICENSE:doc/hexbarrow/LICENSE \
	$(foreach file,$(DATA),$(file):hexbarrow/$(file))

.PHONY: install uninstall dist deb test-install
install: $(GAME)
	$(INSTALL) -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man6"
	$(INSTALL) -m 755 $(GAME) "$(DESTDIR)$(BINDIR)/hexbarrow"
	$(INSTALL) -m 644 man/hexbarrow.6 "$(DESTDIR)$(MANDIR)/man6/hexbarrow.6"
	$(QUIET)set -e; for pair in $(SHARED_FILES); do \
		to="$(DESTDIR)$(DATADIR)/$${pair#*:}"; \
		$(INSTALL) -d "$${to%/*}"; $(INSTALL) -m 644 "$${pair%%:*}" "$$to"; \
	done
	$(QUIET)set -e; for page in $(PAGES); do \
		to="$(DESTDIR)$(DOCDIR)/$${page##*/}"; \
		sed 's|](\.\./data|](../../hexbarrow/data|g; s|](docs/|](|g; s|](\.\./CHANGELOG|](CHANGELOG|g' $$page >"$$to"; \
		chmod 644 "$$to"; \
	done

# Removes only what was installed, so a file that someone added keeps its folder.
uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/hexbarrow" "$(DESTDIR)$(MANDIR)/man6/hexbarrow.6"
	$(QUIET)for pair in $(SHARED_FILES); do rm -f "$(DESTDIR)$(DATADIR)/$${pair#*:}"; done
	$(QUIET)for page in $(notdir $(PAGES)); do rm -f "$(DESTDIR)$(DOCDIR)/$$page"; done
	$(QUIET)find "$(DESTDIR)$(DATADIR)/hexbarrow" "$(DESTDIR)$(DOCDIR)" -depth -type d \
		-exec rmdir {} \; 2>/dev/null || true

# It needs GNU tar.
dist:
	@mkdir -p $(BUILD)
	$(QUIET)tar --sort=name --format=ustar --mtime=@$(SOURCE_DATE_EPOCH) --owner=0 --group=0 --numeric-owner \
		--mode=u+w,go-w,a+rX --exclude=__pycache__ --transform='s|^|$(RELEASE)/|S' \
		-cf $(BUILD)/$(RELEASE).tar $(sort $(RELEASED))
	gzip -9nf $(BUILD)/$(RELEASE).tar

deb:
	@.ci/packages build deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) install PREFIX=/usr BINDIR=/usr/games DESTDIR=$(abspath $(BUILD))/deb/debian/hexbarrow
	@.ci/deb $(VERSION) $(BUILD)/deb $(BUILD)

test-install:
	@.ci/packages build deb
	@MAKE='$(MAKE)' tests/install/run $(VERSION) $(BUILD)
