package main

import (
	"syscall"
	"unsafe"
)

// terminalColumns returns how many columns the counter may use on standard error.
// That is none without a terminal, or in the background, where the counter would
// overwrite what is being typed.
func terminalColumns() int {
	var size struct{ _, columns, _, _ uint16 } // C's struct winsize
	if !askTerminal(syscall.TIOCGWINSZ, unsafe.Pointer(&size)) {
		return 0
	}
	var foreground int32
	isKnown := askTerminal(syscall.TIOCGPGRP, unsafe.Pointer(&foreground))
	if isKnown && int(foreground) != syscall.Getpgrp() {
		return 0
	}
	if size.columns == 0 { // the terminal was never given a size
		size.columns = 80
	}
	return int(size.columns) - 1 // some terminals wrap once the last column is filled
}

// askTerminal makes an ioctl request of standard error, and reports whether it succeeded.
func askTerminal(request uintptr, answer unsafe.Pointer) bool {
	_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, uintptr(syscall.Stderr), request, uintptr(answer))
	return errno == 0
}
