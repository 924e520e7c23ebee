package lifecycle

import (
	"os"
	"path/filepath"
	"testing"
)

func TestParallel(t *testing.T) {
	t.Cleanup(func() { t.Log("after the subtest:", t.Context().Err()) })
	t.Run("paused", func(t *testing.T) {
		t.Parallel()
		t.Log("resumed")
	})
	t.Log("before the subtest:", t.Context().Err())
}

func TestMeeting(t *testing.T) {
	meet := make(chan bool)
	t.Run("sender", func(t *testing.T) { t.Parallel(); meet <- true })
	t.Run("receiver", func(t *testing.T) { t.Parallel(); <-meet })
}

func TestSurroundings(t *testing.T) {
	var folder string
	t.Run("changed", func(t *testing.T) {
		folder = t.TempDir()
		t.Setenv("TESTED_WORD", "set")
		t.Chdir(folder)
		t.Log(os.WriteFile("file", nil, 0o600), filepath.Base(folder), os.Getenv("TESTED_WORD"))
		defer func() { t.Log(recover()) }()
		t.Parallel()
	})
	_, err := os.Stat(folder)
	_, isSet := os.LookupEnv("TESTED_WORD")
	here, _ := os.Getwd()
	t.Log(os.IsNotExist(err), isSet, filepath.Base(here))
}
