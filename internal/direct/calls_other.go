//go:build !linux || race

package direct

import "syscall"

// Other systems promise no numbers for their calls, and the race detector must see what the kernel touches.

func read(fd uintptr, p []byte) (int, error)  { return syscall.Read(int(fd), p) }
func write(fd uintptr, p []byte) (int, error) { return syscall.Write(int(fd), p) }
