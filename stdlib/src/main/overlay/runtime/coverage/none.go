//gmpgo:omit *

package coverage

import (
	"errors"
	"io"
)

var errNoData = errors.New("runtime/coverage: a program's own coverage data is not supported by gmpgo; use gmpgo test -cover")

func ClearCounters() error              { return errNoData }
func WriteCounters(w io.Writer) error   { return errNoData }
func WriteCountersDir(dir string) error { return errNoData }
func WriteMeta(w io.Writer) error       { return errNoData }
func WriteMetaDir(dir string) error     { return errNoData }
