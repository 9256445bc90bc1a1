package runner_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/runner"
)

func TestScrubKeepsOnlyWhatIsPublic(t *testing.T) {
	for private, public := range map[string]string{
		"/var/tmp/clconform-worker-123/a.cl:4: error":                       "<temporary>:4: error",
		"in /Users/someone/driver.c":                                        "in ~/driver.c",
		"/home/builder/feedstock_root/build_artifacts/pocl_1/work/lib/a.cc": "<source>/lib/a.cc",
		"/usr/lib/libpocl.so: got 1, want 2":                                "/usr/lib/libpocl.so: got 1, want 2",
	} {
		NewWithT(t).Expect(runner.Scrub(private)).To(Equal(public))
	}
}
