package sync

// A Map is a map[any]any that goroutines may share. Its zero value is empty.
type Map struct {
	// Unlocks are deferred, because a key or a value that cannot be compared panics.
	mu      RWMutex
	entries map[any]any
}

func (m *Map) set(key, value any) {
	if m.entries == nil {
		m.entries = make(map[any]any)
	}
	m.entries[key] = value
}

// Load returns the value of key, and whether there is one.
func (m *Map) Load(key any) (value any, ok bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	value, ok = m.entries[key]
	return value, ok
}

// Store sets the value of key.
func (m *Map) Store(key, value any) { m.Swap(key, value) }

// Swap sets the value of key, and returns the one before.
func (m *Map) Swap(key, value any) (previous any, loaded bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	previous, loaded = m.entries[key]
	m.set(key, value)
	return previous, loaded
}

// LoadOrStore returns the value of key, which it first sets to value if there is none.
func (m *Map) LoadOrStore(key, value any) (actual any, loaded bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if actual, loaded = m.entries[key]; loaded {
		return actual, true
	}
	m.set(key, value)
	return value, false
}

// LoadAndDelete removes key, and returns the value that it had.
func (m *Map) LoadAndDelete(key any) (value any, loaded bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, loaded = m.entries[key]
	delete(m.entries, key)
	return value, loaded
}

// Delete removes key.
func (m *Map) Delete(key any) { m.LoadAndDelete(key) }

// Clear removes every key.
func (m *Map) Clear() {
	m.mu.Lock()
	m.entries = nil
	m.mu.Unlock()
}

// CompareAndSwap sets the value of key to new if it is old.
func (m *Map) CompareAndSwap(key, old, new any) (swapped bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if current, ok := m.entries[key]; !ok || current != old {
		return false
	}
	m.entries[key] = new
	return true
}

// CompareAndDelete removes key if its value is old.
func (m *Map) CompareAndDelete(key, old any) (deleted bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if current, ok := m.entries[key]; !ok || current != old {
		return false
	}
	delete(m.entries, key)
	return true
}

// Range calls f for each entry until it returns false. Meanwhile anybody, f too, may change the map.
func (m *Map) Range(f func(key, value any) bool) {
	m.mu.RLock()
	keys := make([]any, 0, len(m.entries))
	var unequal [][2]any // Entries that Load cannot find, as their keys hold a NaN.
	for key, value := range m.entries {
		if key == key {
			keys = append(keys, key)
		} else {
			unequal = append(unequal, [2]any{key, value})
		}
	}
	m.mu.RUnlock()
	for _, key := range keys {
		if value, ok := m.Load(key); ok && !f(key, value) {
			return
		}
	}
	for _, entry := range unequal {
		if !f(entry[0], entry[1]) {
			return
		}
	}
}
