package again

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestChild(t *testing.T) {
	if os.Getenv("AS_CHILD") != "" {
		here, _ := os.Getwd()
		_, hasHome := os.LookupEnv("HOME")
		fmt.Println(filepath.Base(os.Args[0]), os.Args[1:], filepath.Base(here), hasHome, testing.Testing())
		os.Exit(InChild())
	}
}

func TestParent(t *testing.T) {
	self, _ := os.Executable()
	child := exec.Command(self, "-test.run=Child", "it's $HOME")
	child.Dir = "/usr"
	child.Env = []string{"AS_CHILD=1", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
	output, err := child.CombinedOutput()
	t.Log(string(output), err, self == os.Args[0])
}
