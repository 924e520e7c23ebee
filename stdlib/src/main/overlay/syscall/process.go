package syscall

// The JVM has raised the limit on open files already, and the process is not the program's alone.
//gmpgo:omit rlimit.go:init

import (
	"internal/buildinfo"
	"internal/posix"
)

func Exit(code int)     { posix.Exit(code) }
func Getpagesize() int  { return 4096 }
func Getpid() (pid int) { return posix.Getpid() }

// Getwd allows for a name that begins with a drive.
func Getwd() (wd string, err error) {
	name := make([]byte, PathMax)
	if _, err = Getcwd(name); err != nil {
		return "", err
	} else if name[0] == '(' { // Linux's word for a directory outside the root.
		return "", ENOENT
	}
	return posix.Text(name), nil
}

// The environment is this package's own copy. Only a change of GODEBUG concerns anything else.
func runtime_envs() []string             { return posix.Environ() }
func runtimeUnsetenv(k string)           { runtimeSetenv(k, "") }
func runtimeClearenv(env map[string]int) { runtimeSetenv("GODEBUG", "") }

func runtimeSetenv(k, v string) {
	if k == "GODEBUG" {
		buildinfo.GodebugChanged(v)
	}
}

func runtime_BeforeExec() {}
func runtime_AfterExec()  {}

// forkExec cannot fork a JVM, so it refuses whatever posix_spawn(3) cannot do.
func forkExec(argv0 string, argv []string, attr *ProcAttr) (pid int, err error) {
	var given ProcAttr
	if attr != nil {
		given = *attr
	}
	group, sys := -1, given.Sys
	if sys == nil {
		sys = new(SysProcAttr)
	} else if sys.needsFork() {
		return 0, ENOSYS
	}
	if sys.Setpgid {
		group = sys.Pgid
	}
	if sys.PidFD != nil {
		*sys.PidFD = -1
	}
	files := make([]posix.Descriptor, len(given.Files))
	for i, fd := range given.Files {
		if int(fd) >= 0 {
			files[i] = posix.Lookup(int(fd))
		}
	}
	pid, err = counted(posix.Spawn(argv0, argv, given.Env, given.Dir, files, group, sys.Setsid))
	return max(pid, 0), err
}

func (s *SysProcAttr) needsFork() bool {
	return s.Chroot != "" || s.Credential != nil || s.Ptrace || s.Setctty || s.Noctty || s.Foreground ||
		s.Pdeathsig != 0 || s.Cloneflags|s.Unshareflags != 0 || s.UseCgroupFD ||
		len(s.UidMappings)+len(s.GidMappings)+len(s.AmbientCaps) > 0
}
