# make          build build/hexbarrow; installs nothing (V=1 shows each command)
# make run      install what is missing, build, and play
# make test     install what is missing, and run the tests (ONLY=rules/ picks some)
# make check    the tests alone, for a packager: it installs nothing
# make lint     formatting, static analysis, warnings, the manual and the layers
# Other targets come from the *.mk files included at the end; CONTRIBUTING.md lists them.

VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
SYSTEM := $(shell uname)
ifeq ($(SYSTEM),Darwin)
# The system's ncurses is too old, and Homebrew keeps its own off the search path.
PKG_CONFIG ?= pkg-config --with-path=$(shell brew --prefix)/opt/ncurses/lib/pkgconfig
endif
PKG_CONFIG ?= pkg-config
export PKG_CONFIG

QUIET := $(if $(filter 1,$(V)),,@)
SAY := $(if $(QUIET),@echo,@:)

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
# Linux's C libraries show POSIX only when asked. The others show all unless a standard is named.
LANGUAGE := -std=c11 -D_GNU_SOURCE -DNCURSES_WIDECHAR=1 -DHEXBARROW_VERSION='"$(VERSION)"' -Isrc
# _FORTIFY_SOURCE needs the optimiser, and a packager's or a compiler's own level stands.
FORTIFY := $(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null | awk \
	'/_FORTIFY_SOURCE/ { set = 1 } /__OPTIMIZE__/ { on = 1 } END { if (on && !set) print "-D_FORTIFY_SOURCE=2" }')
HARDENING ?= -fstack-protector-strong -fPIE $(FORTIFY)
ifeq ($(SYSTEM),Linux)
LINK_HARDENING ?= -pie -Wl,-z,relro,-z,now,-z,noexecstack,--as-needed
endif

PACKAGES := ncursesw inih libutf8proc zlib
TEST_PACKAGES := check vterm
# ncursesw names its own _XOPEN_SOURCE, which hides flock() and more on macOS and the BSDs.
package_flags = $(filter-out -D_XOPEN_SOURCE%,$(shell $(PKG_CONFIG) --cflags $1 2>/dev/null))
package_libs = $(shell $(PKG_CONFIG) --libs $1 2>/dev/null)
SOURCE_FLAGS := $(LANGUAGE) $(call package_flags,$(PACKAGES))
TEST_FLAGS := $(SOURCE_FLAGS) -Itests $(call package_flags,$(TEST_PACKAGES))
LIBS := $(call package_libs,$(PACKAGES))
TEST_LIBS := $(LIBS) $(call package_libs,$(TEST_PACKAGES))
COMPILE = $(CC) $(WARNINGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LINK_HARDENING) $(LDFLAGS)

SOURCES := $(filter-out %/precompiler.c,$(sort $(shell find src -name '*.c')))
DATA := $(sort $(shell find data -name '*.ini' -o -name '*.level'))
OBJECTS := $(filter-out %/app/main.o,$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/data.o $(BUILD)/content.o
LIBRARY := $(BUILD)/libhexbarrow.a
GAME := $(BUILD)/hexbarrow

.PHONY: all run test check check-all clean libraries
all: $(GAME)

run:
	@.ci/packages build
	@$(MAKE) $(GAME)
	@$(GAME) $(ARGS)

clean:
	rm -rf $(BUILD)

libraries:
	@$(PKG_CONFIG) --exists $(PACKAGES) 2>/dev/null || .ci/packages --name-only build

$(GAME): $(BUILD)/src/app/main.o $(LIBRARY)
	$(SAY) "  LD  $@"
	$(QUIET)$(LINK) -o $@ $^ $(LIBS)

$(LIBRARY): $(OBJECTS) $(sort $(dir $(SOURCES)))
	@rm -f $@
	$(QUIET)$(AR) rcs $@ $(OBJECTS)

$(BUILD)/src/%.o: src/%.c | libraries
	@mkdir -p $(@D)
	$(SAY) "  CC  $<"
	$(QUIET)$(COMPILE) $(SOURCE_FLAGS) -c -o $@ $<

# The folders are prerequisites so that a removed file is noticed.
$(BUILD)/data.c: src/content/load/embed.sh $(DATA) $(sort $(dir $(DATA)))
	@mkdir -p $(@D)
	$(QUIET)sh $< EMBEDDED_DATA $(filter-out data/lesson/% data/puzzles/%,$(DATA)) >$@
	$(QUIET)sh $< EMBEDDED_LESSON $(filter data/lesson/%,$(DATA)) >>$@
	$(QUIET)sh $< EMBEDDED_PUZZLES $(filter data/puzzles/%,$(DATA)) >>$@

# The game's own loader reads data/ now and writes the definitions as C, so no start has to.
# To cross-compile, name the building machine's tools in CC_FOR_BUILD and PKG_CONFIG_FOR_BUILD.
LOADER := $(filter $(addprefix $(BUILD)/src/,base/% hex/% format/% content/%),$(OBJECTS)) $(BUILD)/data.o
PRECOMPILER := $(BUILD)/$(if $(CC_FOR_BUILD),native/)precompiler
PKG_CONFIG_FOR_BUILD ?= pkg-config

$(BUILD)/precompiler: $(BUILD)/src/app/precompiler.o $(LOADER)
	$(QUIET)$(LINK) -o $@ $^ $(LIBS)

$(BUILD)/native/precompiler: $(LOADER)
	@$(MAKE) BUILD=$(@D) CC='$(CC_FOR_BUILD)' PKG_CONFIG='$(PKG_CONFIG_FOR_BUILD)' CC_FOR_BUILD= \
		CFLAGS= CPPFLAGS= LDFLAGS= PACKAGES='inih libutf8proc' $@

$(BUILD)/content.c: $(PRECOMPILER)
	$(QUIET)$< >$@

$(BUILD)/data.o $(BUILD)/content.o: %.o: %.c | libraries
	$(QUIET)$(COMPILE) $(SOURCE_FLAGS) -c -o $@ $<

# Each NAME_test.c under tests/ is a program of its own, run from the top of the tree.
TESTS := $(sort $(shell find tests -name '*_test.c'))
CHOSEN_TESTS := $(foreach test,$(TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
SUPPORT := $(BUILD)/libsupport.a

test:
	@.ci/packages build test
	@$(MAKE) check-all

check: check-all
check-all: $(CHOSEN_TESTS:%.c=$(BUILD)/%.run)

$(BUILD)/tests/%.run: $(BUILD)/tests/%
	@HEXBARROW=$(abspath $(GAME)) $<

$(patsubst %.c,$(BUILD)/%.run,$(filter tests/e2e/%,$(TESTS))): $(GAME)

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(SUPPORT) $(LIBRARY)
	$(QUIET)$(LINK) $(TEST_LDFLAGS) -o $@ $^ $(TEST_LIBS)

$(SUPPORT): $(SUPPORT_OBJECTS)
	@rm -f $@
	$(QUIET)$(AR) rcs $@ $^

$(BUILD)/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	$(SAY) "  CC  $<"
	$(QUIET)$(COMPILE) $(TEST_FLAGS) -c -o $@ $<

include $(wildcard .ci/*.mk tests/*/*.mk)
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
