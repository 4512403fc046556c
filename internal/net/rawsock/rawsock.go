// Package rawsock reads and writes a descriptor that never blocks, such as a
// socket, without telling Go's scheduler of each system call.
//
// Told of one, the scheduler wakes a thread to watch in case it blocks, and may
// hand the caller's work to another. For a line of text that costs more than the call.
package rawsock

import (
	"io"
	"os"
	"syscall"
)

// Stream can be read and written at once, each by one goroutine at a time.
type Stream struct {
	raw              syscall.RawConn
	reading, writing call
}

// call holds a system call's arguments and results, since a closure over them would allocate each time.
type call struct {
	try    func(fd uintptr) (done bool)
	buffer []byte
	n      int
	errno  syscall.Errno
}

// New returns a Stream on conn, whose deadlines and Close still apply.
func New(conn syscall.Conn) (*Stream, error) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return nil, err
	}
	s := &Stream{raw: raw}
	in, out := &s.reading, &s.writing
	in.try = func(fd uintptr) bool {
		for in.errno = syscall.EINTR; in.errno == syscall.EINTR; {
			in.n, in.errno = read(fd, in.buffer)
		}
		return in.errno != syscall.EAGAIN
	}
	out.try = func(fd uintptr) bool {
		out.n, out.errno = write(fd, out.buffer)
		return true
	}
	return s, nil
}

// Read waits until there is something to read.
func (s *Stream) Read(p []byte) (int, error) {
	in := &s.reading
	in.buffer = p
	switch err := s.raw.Read(in.try); {
	case err != nil:
		return 0, err
	case in.errno != 0:
		return 0, os.NewSyscallError("read", in.errno)
	case in.n == 0 && len(p) > 0:
		return 0, io.EOF
	default:
		return in.n, nil
	}
}

// TryWrite writes as much as can be written without waiting. It leaves any error for an ordinary write to find.
func (s *Stream) TryWrite(p []byte) (n int) {
	out := &s.writing
	out.buffer = p
	err := s.raw.Write(out.try)
	out.buffer = nil
	if err != nil || out.errno != 0 {
		return 0
	}
	return out.n
}

// Control runs f on the descriptor.
func (s *Stream) Control(f func(fd uintptr)) error { return s.raw.Control(f) }
