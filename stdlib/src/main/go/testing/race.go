package testing

//gmpgo:natives runtime.RaceNatives

// races counts the data races that have been reported, which without -race is none.
func races() int

// For the race detector, locks taken between these two order nothing that comes afterwards.
func beginAside()
func endAside()

// ignoreEarlierRaces leaves to the parent the races that came before c.
func (c *common) ignoreEarlierRaces() {
	if c.racesSeen = races(); c.parent != nil {
		c.parent.failIfRaced()
	}
}

// failIfRaced blames c for any new race, even one in a test that runs beside it.
func (c *common) failIfRaced() {
	count := races()
	if count == 0 {
		return
	}
	c.lock.Lock()
	isNew := count > c.racesSeen && !c.done
	isFirst := isNew && !c.raced
	c.raced = c.raced || isNew
	c.lock.Unlock()
	for test := c; isNew && test != nil; test = test.parent {
		test.lock.Lock()
		test.racesSeen = max(test.racesSeen, count)
		test.lock.Unlock()
	}
	if isFirst {
		c.complain(racePlace, "race detected during execution of test")
	}
}
