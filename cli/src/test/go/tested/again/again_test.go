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
		self, _ := os.Executable()
		fmt.Println(os.Args[0], filepath.Base(self), os.Args[1:], filepath.Base(here), hasHome, testing.Testing())
		os.Exit(InChild())
	}
}

func TestParent(t *testing.T) {
	self, _ := os.Executable()
	child := exec.Command(self, "-test.run=Child", "it's $HOME")
	child.Args[0], child.Dir = "another name", "/usr"
	child.Env = []string{"AS_CHILD=1", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
	output, err := child.CombinedOutput()
	t.Log(string(output), err, self == os.Args[0])
}
