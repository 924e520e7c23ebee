package exec

import (
	"errors"
	"internal/posix"
	"io"
	"os"
	"strconv"
	"syscall"
	"time"
)

// plumbing is the pipes between this program and a child, and the goroutines that serve them.
type plumbing struct {
	childEnds []*os.File // closed here once the child has its copies
	ownEnds   []*os.File // closed once the child has ended
	copiers   []func() error
	copied    chan error
}

func closeAll(files []*os.File) {
	for _, f := range files {
		f.Close()
	}
}

func (p *plumbing) pipe(toChild bool) (own, child *os.File, err error) {
	if own, child, err = os.Pipe(); err != nil {
		return nil, nil, err
	}
	if toChild {
		own, child = child, own
	}
	p.ownEnds, p.childEnds = append(p.ownEnds, own), append(p.childEnds, child)
	return own, child, nil
}

// devNull is what a child gets for a stream that is not set.
func (p *plumbing) devNull(flag int) (*os.File, error) {
	f, err := os.OpenFile(os.DevNull, flag, 0)
	p.childEnds = append(p.childEnds, f)
	return f, err
}

// inheritable is stream as a file that a child can be given, or else nil.
func inheritable(stream any) *os.File {
	if f, ok := stream.(*os.File); ok && posix.OnHost(posix.Lookup(int(f.Fd()))) {
		return f
	}
	return nil
}

// connect returns the child's first three files.
func (p *plumbing) connect(stdin io.Reader, stdout, stderr io.Writer) ([]*os.File, error) {
	in, inErr := p.feed(stdin)
	out, outErr := p.drain(stdout)
	if isSame(stdout, stderr) { // One pipe keeps the order, and keeps the writer to one goroutine.
		return []*os.File{in, out, out}, firstOf(inErr, outErr)
	}
	complaints, err := p.drain(stderr)
	return []*os.File{in, out, complaints}, firstOf(inErr, firstOf(outErr, err))
}

// isSame is false for writers that cannot be compared.
func isSame(a, b io.Writer) bool {
	defer func() { recover() }()
	return a == b
}

func (p *plumbing) feed(from io.Reader) (*os.File, error) {
	if from == nil {
		return p.devNull(os.O_RDONLY)
	} else if f := inheritable(from); f != nil {
		return f, nil
	}
	own, child, err := p.pipe(true)
	p.copiers = append(p.copiers, func() error {
		defer own.Close()
		if _, err := io.Copy(own, from); !errors.Is(err, syscall.EPIPE) { // A child need not read.
			return err
		}
		return nil
	})
	return child, err
}

func (p *plumbing) drain(to io.Writer) (*os.File, error) {
	if to == nil {
		return p.devNull(os.O_WRONLY)
	} else if f := inheritable(to); f != nil {
		return f, nil
	}
	own, child, err := p.pipe(false)
	p.copiers = append(p.copiers, func() error {
		defer own.Close()
		_, err := io.Copy(to, own)
		return err
	})
	return child, err
}

func (p *plumbing) startCopying() {
	p.copied = make(chan error, len(p.copiers))
	for _, copier := range p.copiers {
		go func() { p.copied <- copier() }()
	}
}

// finish waits for the copying, and cuts it short when patience ends.
func (p *plumbing) finish(patience <-chan time.Time) (err error) {
	for len(p.copiers) > 0 {
		select {
		case failure := <-p.copied:
			err, p.copiers = firstOf(err, failure), p.copiers[1:]
		case <-patience:
			err = ErrWaitDelay
			closeAll(p.ownEnds)
		}
	}
	closeAll(p.ownEnds)
	return err
}

// StdinPipe, StdoutPipe and StderrPipe return pipes that Wait closes.
func (c *Cmd) StdinPipe() (io.WriteCloser, error) {
	own, child, err := c.offerPipe("Stdin", c.Stdin)
	if err != nil {
		return nil, err
	}
	c.Stdin = child
	return own, nil
}

func (c *Cmd) StdoutPipe() (io.ReadCloser, error) { return c.outputPipe("Stdout", &c.Stdout) }
func (c *Cmd) StderrPipe() (io.ReadCloser, error) { return c.outputPipe("Stderr", &c.Stderr) }

func (c *Cmd) outputPipe(name string, stream *io.Writer) (io.ReadCloser, error) {
	own, child, err := c.offerPipe(name, *stream)
	if err != nil {
		return nil, err
	}
	*stream = child
	return own, nil
}

func (c *Cmd) offerPipe(name string, stream any) (own, child *os.File, err error) {
	if stream != nil {
		return nil, nil, errors.New("exec: " + name + " already set")
	}
	if c.Process != nil {
		return nil, nil, errors.New("exec: " + name + "Pipe after process started")
	}
	return c.plumbing.pipe(name == "Stdin")
}

// An excerpt keeps the beginning and the end of what is written to it.
type excerpt struct {
	head, tail []byte
	omitted    int
}

func (e *excerpt) Write(p []byte) (int, error) {
	const kept = 32 << 10
	room := min(kept-len(e.head), len(p))
	e.head, e.tail = append(e.head, p[:room]...), append(e.tail, p[room:]...)
	excess := max(len(e.tail)-kept, 0)
	e.tail, e.omitted = e.tail[excess:], e.omitted+excess
	return len(p), nil
}

func (e *excerpt) bytes() []byte {
	if e.omitted > 0 {
		e.head = append(e.head, "\n... omitting "+strconv.Itoa(e.omitted)+" bytes ...\n"...)
	}
	return append(e.head, e.tail...)
}
