package recorded

import (
	"regexp"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/results"
)

var homeFolder = regexp.MustCompile(`(/home/|/Users/|\\\\Users\\\\)[\w.-]+|/root/`)

// docs/contributing-results.md lists these checks for those who send results.
func TestEveryRunIsFitToPublish(t *testing.T) {
	g := NewWithT(t)
	runs, err := Runs()
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(len(results.Newest(runs))).To(Equal(len(runs)), "two files are of the same column")
	for _, run := range runs {
		g.Expect(run.Whole()).To(BeTrue(), "%s is not a whole run", run.Column())
		g.Expect(run.Scope).To(Equal(results.Scope{Tier: results.Quick, Seed: 1}), run.Column().String())
		text, err := run.Encode()
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(string(homeFolder.Find(text))).To(BeEmpty(), "%s names a home folder", run.Column())
	}
}
