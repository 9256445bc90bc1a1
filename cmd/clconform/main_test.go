//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/rig"
)

const asMain = "CLCONFORM_TEST_AS_MAIN"

// The test binary is also the product, with one more suite whose sizes set off the faulty driver's mishaps.
func TestMain(m *testing.M) {
	if os.Getenv(asMain) != "" {
		main()
	}
	os.Exit(m.Run())
}

var _ = Describe("read", rig.InSuite("subject"), func() {
	for first := 10; first < 100; first += 10 {
		It("reads two sizes", rig.ID(fmt.Sprint(first)), func() {
			for _, size := range []int{first, first + 1} {
				rig.Subcase(rig.Key("size=%d", size), func() {
					content := rig.Noise(size)
					Expect(rig.Dev.Buffer(content)).To(rig.Hold(content))
				})
			}
		})
	}
})

// invocation is one use of the command line.
type invocation struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
	status         int
}

func prepare(t *testing.T, env []string, args ...string) *invocation {
	self, err := os.Executable()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	call := &invocation{Cmd: exec.Command(self, args...)}
	call.Dir, call.Stdout, call.Stderr = t.TempDir(), &call.stdout, &call.stderr
	call.Env = append(append(os.Environ(), asMain+"=1"), env...)
	return call
}

func clconform(t *testing.T, env []string, args ...string) *invocation {
	call := prepare(t, env, args...)
	NewWithT(t).Expect(call.Start()).To(Succeed())
	return call.finish()
}

func (c *invocation) finish() *invocation {
	_ = c.Wait() // the status says it
	c.status = c.ProcessState.ExitCode()
	return c
}

func (c *invocation) expect(t *testing.T, status int) *invocation {
	t.Helper()
	if c.status != status {
		t.Fatalf("%v: status %d, want %d\n%s%s", c.Args[1:], c.status, status, &c.stdout, &c.stderr)
	}
	return c
}

func (c *invocation) lines(t *testing.T) map[string]report.Line {
	lines := map[string]report.Line{}
	for text := range bytes.Lines(c.stdout.Bytes()) {
		var line report.Line
		NewWithT(t).Expect(json.Unmarshal(text, &line)).To(Succeed())
		lines[line.Spec] = line
	}
	return lines
}
