package testing

import (
	"fmt"
	"internal/testdeps"
	"os"
	"path"
)

// CoverMode gives set, count or atomic, or "" if coverage is not measured.
func CoverMode() string { return testdeps.Cover.Mode }

// Coverage gives the share of the counted blocks that have run so far.
func Coverage() float64 { return testdeps.Cover.Share() }

func requireCoverage() {
	if options.coverProfile != "" && CoverMode() == "" {
		fmt.Fprintln(os.Stderr, "testing: cannot use -test.coverprofile because test binary was not built with coverage enabled")
		os.Exit(2)
	}
}

// reportCoverage does nothing after its first call.
func reportCoverage() {
	if CoverMode() == "" {
		return
	}
	profile := options.coverProfile
	if profile != "" && !path.IsAbs(profile) {
		profile = path.Join(options.outputDir, profile)
	}
	if failure, err := testdeps.Cover.Report(profile, options.coverDir); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", failure, err)
		os.Exit(2)
	}
}
