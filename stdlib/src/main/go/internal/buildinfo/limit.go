package buildinfo

// Exceeds reports whether count is above a limit, which a setting of GODEBUG may change, or lift with 0.
func Exceeds(count int, name string, limit int) bool {
	digits, changed := Godebug(name), 0
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return count > limit
		}
		changed = min(10*changed+int(digit-'0'), 1<<40)
	}
	if digits == "" {
		return count > limit
	}
	return changed != 0 && count > changed
}
