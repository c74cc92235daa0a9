# make check-ports   compile all of src/ for other systems, against the C headers that zig carries.
#                    Without a zig on PATH it takes conda-forge's, by micromamba.

PORTS := aarch64-macos x86_64-freebsd x86_64-netbsd x86_64-linux-musl
PORTED := $(BUILD)/ports
ZIG ?= $(or $(shell command -v zig),$(PORTED)/zig/bin/zig)
# The libraries' headers are this machine's, kept apart from those of its C library.
LIBRARY_HEADERS := curses.h ncurses_dll.h unctrl.h term.h ini.h utf8proc.h zlib.h zconf.h

.PHONY: check-ports
check-ports: $(PORTS:%=$(PORTED)/%.ok)
	@echo "src/ compiles for $(PORTS)"

$(PORTED)/zig/bin/zig:
	micromamba create -y -q -p $(abspath $(PORTED))/zig -c conda-forge 'zig>=0.15'

$(PORTED)/include:
	@mkdir -p $@
	@cp $(addprefix /usr/include/,$(LIBRARY_HEADERS)) $@

$(PORTED)/%.ok: $(C_FILES) | $(ZIG) $(PORTED)/include
	@mkdir -p $(PORTED)/$*
	$(QUIET)ZIG_GLOBAL_CACHE_DIR=$(PORTED)/$* ZIG_LOCAL_CACHE_DIR=$(PORTED)/$* $(ZIG) cc -target $* \
		$(LANGUAGE) $(WARNINGS) -Werror -isystem $(PORTED)/include -g0 -fno-sanitize=all \
		-r -o $(PORTED)/$*.o $(SOURCES)
	@touch $@
