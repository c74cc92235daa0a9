# make          build build/hexbarrow; installs nothing
# make run      install what is missing, build, and play
# make test     install what is missing, and run the tests (ONLY=rules/ picks some)
# make lint     formatting, static analysis, warnings, the manual and the layers
# Other targets come from the *.mk files included at the end; README.md lists them.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -DHEXBARROW_VERSION='"$(VERSION)"' -Isrc
HARDENING ?= -fstack-protector-strong -fPIE -U_FORTIFY_SOURCE \
	$(if $(filter-out -O0,$(lastword $(filter -O%,$(CFLAGS)))),-D_FORTIFY_SOURCE=2)
ifeq ($(shell uname),Linux)
LINK_HARDENING ?= -pie -Wl,-z,relro,-z,now,-z,noexecstack,--as-needed
endif

PACKAGES := ncursesw inih libutf8proc zlib
TEST_PACKAGES := check vterm
# ncursesw names its own _XOPEN_SOURCE, which would clash with ours.
package_flags = $(filter-out -D_XOPEN_SOURCE%,$(shell $(PKG_CONFIG) --cflags $1 2>/dev/null))
package_libs = $(shell $(PKG_CONFIG) --libs $1 2>/dev/null)
SOURCE_FLAGS := $(LANGUAGE) $(call package_flags,$(PACKAGES))
TEST_FLAGS := $(SOURCE_FLAGS) -Itests $(call package_flags,$(TEST_PACKAGES))
LIBS := $(call package_libs,$(PACKAGES))
TEST_LIBS := $(LIBS) $(call package_libs,$(TEST_PACKAGES))
COMPILE = $(CC) $(WARNINGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LINK_HARDENING) $(LDFLAGS)

SOURCES := $(sort $(shell find src -name '*.c'))
DATA := $(sort $(shell find data -name '*.ini' -o -name '*.level'))
OBJECTS := $(filter-out %/app/main.o,$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/data.o
LIBRARY := $(BUILD)/libhexbarrow.a
GAME := $(BUILD)/hexbarrow

.PHONY: all run test check-all clean libraries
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
	$(LINK) -o $@ $^ $(LIBS)

$(LIBRARY): $(OBJECTS) $(sort $(dir $(SOURCES)))
	@rm -f $@
	@$(AR) rcs $@ $(OBJECTS)

$(BUILD)/src/%.o: src/%.c | libraries
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) $(SOURCE_FLAGS) -c -o $@ $<

# The folders are prerequisites so that a removed file is noticed.
$(BUILD)/data.c: src/content/load/embed.sh $(DATA) $(sort $(dir $(DATA)))
	@mkdir -p $(@D)
	@sh $< $(DATA) >$@

$(BUILD)/data.o: $(BUILD)/data.c | libraries
	@$(COMPILE) $(SOURCE_FLAGS) -c -o $@ $<

# Each NAME_test.c under tests/ is a program of its own, run from the top of the tree.
TESTS := $(sort $(shell find tests -name '*_test.c'))
CHOSEN_TESTS := $(foreach test,$(TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
SUPPORT := $(BUILD)/libsupport.a

test:
	@.ci/packages build test
	@$(MAKE) check-all

check-all: $(CHOSEN_TESTS:%.c=$(BUILD)/%.run)

$(BUILD)/tests/%.run: $(BUILD)/tests/%
	@HEXBARROW=$(abspath $(GAME)) $<

$(patsubst %.c,$(BUILD)/%.run,$(filter tests/e2e/%,$(TESTS))): $(GAME)

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(SUPPORT) $(LIBRARY)
	@$(LINK) $(TEST_LDFLAGS) -o $@ $^ $(TEST_LIBS)

$(SUPPORT): $(SUPPORT_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) $(TEST_FLAGS) -c -o $@ $<

include $(wildcard .ci/*.mk tests/*/*.mk)
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
