package http

import (
	"bufio"
	"errors"
	"internal/headers"
	"io"
	"maps"
	"strconv"
	"strings"
)

const (
	maxTrailerBytes = 4096

	// maxChunkOverhead bounds what a sender may spend on sizes and extensions, beyond a fair share.
	maxChunkOverhead = 16 << 10
)

// A chunkReader decodes a chunked body. It is not read again after an error.
type chunkReader struct {
	source   *bufio.Reader
	trailer  *Header
	left     int64 // in the present chunk
	begun    bool
	overhead int64
}

func (c *chunkReader) Read(p []byte) (n int, err error) {
	if c.left == 0 {
		if err = c.nextChunk(); err != nil {
			return 0, err
		}
	}
	n, err = c.source.Read(p[:min(int64(len(p)), c.left)])
	if c.left -= int64(n); c.left == 0 && c.endIsBuffered() {
		return n, c.nextChunk()
	}
	return n, unexpectedEOF(err)
}

// endIsBuffered lets the last bytes come with io.EOF, so that a reader who wants no more than those
// still frees the connection.
func (c *chunkReader) endIsBuffered() bool {
	const end = "\r\n0\r\n\r\n"
	ahead, _ := c.source.Peek(min(len(end), c.source.Buffered()))
	return string(ahead) == end
}

func unexpectedEOF(err error) error {
	if err == io.EOF {
		return io.ErrUnexpectedEOF
	}
	return err
}

// nextChunk reads up to a chunk's data. After the last it reads the trailer, and returns io.EOF.
func (c *chunkReader) nextChunk() error {
	if c.begun {
		if ending, err := c.source.Peek(2); err != nil {
			return unexpectedEOF(err)
		} else if string(ending) != "\r\n" {
			return errors.New("malformed chunked encoding")
		}
		c.source.Discard(2)
	}
	c.begun = true
	line, err := c.readLine()
	if err != nil {
		return err
	}
	digits, _, _ := strings.Cut(strings.TrimRight(line, " \t"), ";")
	size, err := strconv.ParseUint(digits, 16, 60)
	switch {
	case digits == "":
		return errors.New("empty hex number for chunk length")
	case len(digits) > 16 || errors.Is(err, strconv.ErrRange):
		return errors.New("http chunk length too large")
	case err != nil:
		return errors.New("invalid byte in chunk length")
	}
	c.left = int64(size)
	if c.overhead = max(c.overhead+int64(len(line))-16-2*c.left, 0); c.overhead > maxChunkOverhead {
		return errors.New("chunked encoding contains too much non-data")
	}
	if size > 0 {
		return nil
	}
	return c.readTrailer()
}

// readLine insists on "\r\n", where a header may end in "\n" alone.
func (c *chunkReader) readLine() (string, error) {
	raw, err := c.source.ReadSlice('\n')
	if err == bufio.ErrBufferFull {
		return "", ErrLineTooLong
	} else if err != nil {
		return "", unexpectedEOF(err)
	}
	line, proper := strings.CutSuffix(string(raw), "\r\n")
	if !proper {
		return "", errors.New("chunked line ends with bare LF")
	}
	if strings.Contains(line, "\r") {
		return "", errors.New("invalid CR in chunked line")
	}
	return line, nil
}

func (c *chunkReader) readTrailer() error {
	block, err := headers.Read(c.source, maxTrailerBytes)
	if err == io.ErrUnexpectedEOF {
		return errors.New("http: unexpected EOF reading trailer")
	} else if err != nil {
		return err
	}
	if fields := block.Fields; *c.trailer != nil {
		maps.Copy(*c.trailer, fields)
	} else if len(fields) > 0 {
		*c.trailer = fields
	}
	return io.EOF
}

// A chunkWriter makes a chunk of each write.
type chunkWriter struct{ sink io.Writer }

func (c chunkWriter) Write(p []byte) (n int, err error) {
	if len(p) == 0 { // An empty chunk would end the body.
		return 0, nil
	}
	if _, err = io.WriteString(c.sink, strconv.FormatInt(int64(len(p)), 16)+"\r\n"); err == nil {
		n, err = c.sink.Write(p)
	}
	if err == nil {
		_, err = io.WriteString(c.sink, "\r\n")
	}
	if stream, ok := c.sink.(streaming); ok && err == nil {
		err = stream.Flush()
	}
	return n, err
}

// streaming marks a buffer that is to be flushed after each chunk, as the next may be long in coming.
type streaming struct{ *bufio.Writer }

// flushing sends each write at once, for a body without chunks whose end is not known.
type flushing struct{ stream streaming }

func (f flushing) Write(p []byte) (int, error) {
	n, _ := f.stream.Write(p)
	return n, f.stream.Flush()
}

func appendLastChunk(out []byte, trailer Header) []byte {
	return append(trailer.appendTo(append(out, "0\r\n"...), isFraming), "\r\n"...)
}
