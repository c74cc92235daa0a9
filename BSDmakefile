# BSD make reads this in place of Makefile, which is written for GNU make.

all ${.TARGETS:Nall}: .PHONY
	@command -v gmake >/dev/null || { echo "Missing GNU make. Install it with: pkg install gmake" >&2; exit 1; }
	@MAKEFLAGS= gmake ${.TARGET}
