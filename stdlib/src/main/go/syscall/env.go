package syscall

import (
	"internal/buildinfo"
	"internal/plain"
	"internal/posix"
	"sync"
)

// environment is the program's own copy, made on first use.
var environment struct {
	sync.Mutex
	loaded  bool
	entries []string // each "key=value"
}

func lockEnvironment() {
	environment.Lock()
	if !environment.loaded {
		environment.loaded, environment.entries = true, posix.Environ()
	}
}

// findVariable returns the place of key in the locked environment, or -1.
func findVariable(key string) int {
	for i, entry := range environment.entries {
		if len(entry) > len(key) && entry[len(key)] == '=' && entry[:len(key)] == key {
			return i
		}
	}
	return -1
}

func isValidKey(key string) bool {
	return key != "" && plain.Index(key, '=') < 0 && plain.Index(key, 0) < 0
}

func Getenv(key string) (value string, found bool) {
	lockEnvironment()
	defer environment.Unlock()
	if i := findVariable(key); i >= 0 && isValidKey(key) {
		return environment.entries[i][len(key)+1:], true
	}
	return "", false
}

func Setenv(key, value string) error {
	if !isValidKey(key) || plain.Index(value, 0) >= 0 {
		return EINVAL
	}
	lockEnvironment()
	defer environment.Unlock()
	if i := findVariable(key); i >= 0 {
		environment.entries[i] = key + "=" + value
	} else {
		environment.entries = append(environment.entries, key+"="+value)
	}
	noteChange(key, value)
	return nil
}

func Unsetenv(key string) error {
	lockEnvironment()
	defer environment.Unlock()
	if i := findVariable(key); i >= 0 && isValidKey(key) {
		environment.entries = append(environment.entries[:i], environment.entries[i+1:]...)
		noteChange(key, "")
	}
	return nil
}

func Clearenv() {
	lockEnvironment()
	defer environment.Unlock()
	environment.entries = nil
	buildinfo.GodebugChanged("")
}

func noteChange(key, value string) {
	if key == "GODEBUG" {
		buildinfo.GodebugChanged(value)
	}
}

func Environ() []string {
	lockEnvironment()
	defer environment.Unlock()
	return append([]string{}, environment.entries...)
}
