$(BUILD)/tests/store/fault_test: TEST_LDFLAGS += -Wl,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=unlink
