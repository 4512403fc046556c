package telnet

import (
	"bytes"
	"compress/zlib"
	"sync"
	"sync/atomic"
)

// maxKeptBuffer is the largest buffer that a compressor holds on to.
const maxKeptBuffer = 16 << 10

// compressor writes to memory, so its errors are always nil.
type compressor struct {
	zlib *zlib.Writer
	out  bytes.Buffer
}

// compressorPool reuses compressors, so that turning the option on and off costs no memory.
type compressorPool struct {
	lent  atomic.Int64
	spare sync.Pool
}

// take returns nil if limit are already lent.
func (p *compressorPool) take(limit int) *compressor {
	if p.lent.Add(1) > int64(limit) {
		p.lent.Add(-1)
		return nil
	}
	c, ok := p.spare.Get().(*compressor)
	if !ok {
		c = &compressor{zlib: zlib.NewWriter(nil)}
	}
	c.zlib.Reset(&c.out)
	return c
}

func (p *compressorPool) giveBack(c *compressor) {
	p.spare.Put(c)
	p.lent.Add(-1)
}

func (c *compressor) drain(dst []byte) []byte {
	dst = append(dst, c.out.Bytes()...)
	c.out.Reset()
	if c.out.Cap() > maxKeptBuffer {
		c.out = bytes.Buffer{}
	}
	return dst
}

// Compressing reports whether output is being compressed, which makes Append slow.
func (m *Machine) Compressing() bool { return m.compressor != nil }

// startCompression does nothing when the host has no compressor to spare: MCCP2
// lets the server choose when, if ever, to begin.
func (m *Machine) startCompression(dst []byte) []byte {
	m.compressor = m.host.compressors.take(m.host.MaxCompressed)
	if m.compressor == nil {
		return dst
	}
	return append(dst, iac, sb, optMCCP2, iac, se)
}

// compressFrom replaces dst[start:] with what goes on the wire, flushed so that the client can show it.
func (m *Machine) compressFrom(dst []byte, start int) []byte {
	if m.compressor == nil || start == len(dst) {
		return dst
	}
	_, _ = m.compressor.zlib.Write(dst[start:])
	_ = m.compressor.zlib.Flush()
	return m.compressor.drain(dst[:start])
}

func (m *Machine) endCompression(dst []byte) []byte {
	if m.compressor == nil {
		return dst
	}
	_ = m.compressor.zlib.Close()
	dst = m.compressor.drain(dst)
	m.host.compressors.giveBack(m.compressor)
	m.compressor = nil
	return dst
}

// Close shows typing again and ends any compression. Every Machine that is not
// exported must be closed, and is then fed no more.
func (m *Machine) Close(dst []byte) []byte {
	return m.endCompression(m.send(dst, m.appendEcho(nil, false)...))
}
