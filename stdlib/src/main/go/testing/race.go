package testing

//gmpgo:natives runtime.RaceNatives

// races counts the data races that have been reported, which without -race is none.
func races() int

// For the race detector, locks taken between these two order nothing that comes afterwards.
func beginAside()
func endAside()

// failIfRaced blames c for any race since it started, even one in a test that runs beside it.
func (c *common) failIfRaced() {
	if races() > c.racesAtStart && !c.Failed() {
		c.Errorf("race detected during execution of test")
	}
}
