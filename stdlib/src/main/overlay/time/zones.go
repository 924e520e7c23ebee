package time

import "internal/posix"

//gmpgo:natives os.ZoneNatives

// zoneFile is nil for an unknown zone. The empty name is the host's.
func zoneFile(name string) []byte

// loadTzinfoFromDirOrZip turns to the JDK's copy of the database where the system has none. Go
// would turn to its own installation.
func loadTzinfoFromDirOrZip(dir, name string) ([]byte, error) {
	switch {
	case dir == "":
		return readFile(name)
	case dir[max(len(dir)-4, 0):] == ".zip":
		return loadTzinfoFromZip(dir, name)
	case dir == "/etc" && name == "localtime" && posix.OnWindows():
		return zoneFile(""), nil
	}
	data, err := readFile(dir + "/" + name)
	if err != nil && name != "" && dir == platformZoneSources[len(platformZoneSources)-1] {
		if data = zoneFile(name); data != nil {
			return data, nil
		}
	}
	return data, err
}
