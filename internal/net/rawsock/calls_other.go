//go:build !linux || race

package rawsock

import (
	"errors"
	"syscall"
)

// Other systems promise no numbers for their calls, and the race detector must see what the kernel touches.

func read(fd uintptr, p []byte) (int, syscall.Errno)  { return outcome(syscall.Read(int(fd), p)) }
func write(fd uintptr, p []byte) (int, syscall.Errno) { return outcome(syscall.Write(int(fd), p)) }

func outcome(n int, err error) (int, syscall.Errno) {
	errno, _ := errors.AsType[syscall.Errno](err)
	return n, errno
}
