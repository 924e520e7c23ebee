package runtime

//gmpgo:natives runtime.CallerNatives

// callers fills pcs from the frame skip above its caller's, and returns how many it wrote.
// Each is the address after a call, so one less lies within the call.
func callers(skip int, pcs []uintptr) int

// locate describes a pc, or the number that stands for a func value. Its entry is 0 if it is neither.
func locate(pc uintptr) (entry uintptr, function, file string, line int)

func ownTraceback() string

// traceWorld stops the world and leaves the text of every goroutine for takeTraceback.
func traceWorld()
func takeTraceback() string

// sampleWorld stops the world and leaves depth counters of each goroutine, padded with zeros, for takeSamples.
func sampleWorld(depth int)
func takeSamples() []uintptr

// goexit is never called. The VM shows it as the outermost frame of every goroutine.
func goexit() {}

// Callers fills pc with the stack, starting skip frames above Callers itself, and returns the count.
func Callers(skip int, pc []uintptr) int { return callers(skip, pc) }

// Caller describes the call skip frames above the one that calls Caller.
func Caller(skip int) (pc uintptr, file string, line int, ok bool) {
	var found [1]uintptr
	if callers(skip+1, found[:]) == 0 {
		return 0, "", 0, false
	}
	pc = found[0] - 1
	_, _, file, line = locate(pc)
	return pc, file, line, true
}

// Stack writes as much of this goroutine's traceback as fits in buf, and then, if all is set, those
// of the others. It returns the number of bytes.
func Stack(buf []byte, all bool) int {
	if !all {
		return copy(buf, ownTraceback())
	}
	traceWorld()
	return copy(buf, takeTraceback())
}

// A Func is a function of the running program.
type Func struct {
	entry uintptr
	name  string
}

// FuncForPC returns the function that holds pc, or nil.
func FuncForPC(pc uintptr) *Func {
	entry, name, _, _ := locate(pc)
	if entry == 0 {
		return nil
	}
	return &Func{entry, name}
}

// Name returns the name of f with its package's path, or "" for nil.
func (f *Func) Name() string {
	if f == nil {
		return ""
	}
	return f.name
}

// Entry returns the first pc of f.
func (f *Func) Entry() uintptr { return f.entry }

// FileLine returns the source of pc.
func (f *Func) FileLine(pc uintptr) (file string, line int) {
	_, _, file, line = locate(pc)
	return file, line
}

// A Frame is one call of a stack.
type Frame struct {
	PC       uintptr
	Func     *Func
	Function string
	File     string
	Line     int
	Entry    uintptr
}

// Frames describes the result of Callers, frame by frame.
type Frames struct {
	rest []uintptr
}

// CallersFrames returns the frames of callers, which must not change while they are read.
func CallersFrames(callers []uintptr) *Frames { return &Frames{callers} }

// Next returns the next frame, and whether there is another after it.
func (frames *Frames) Next() (frame Frame, more bool) {
	for len(frames.rest) > 0 && frame.Func == nil {
		pc := frames.rest[0] - 1
		frames.rest = frames.rest[1:]
		if entry, name, file, line := locate(pc); entry != 0 {
			frame = Frame{pc, &Func{entry, name}, name, file, line, entry}
		}
	}
	return frame, len(frames.rest) > 0
}

// Breakpoint ends the program, as the trap does when no debugger is attached.
func Breakpoint() { fatalError("breakpoint trap") }
