//go:build matrix && linux

package repro_test

import (
	"io"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/repro/trial"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

func TestEveryStoredReproducerTellsTheBuildsApart(t *testing.T) {
	catalogue, err := quirks.BuiltIn()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	for _, q := range catalogue {
		t.Run(q.ID, func(t *testing.T) {
			t.Parallel()
			g, dir := NewWithT(t), t.TempDir()
			stored, err := recorded.ReproducerOf(q.ID)
			g.Expect(err).NotTo(HaveOccurred())
			if stored == nil {
				t.Skip("no build of the matrix shows it")
			}
			if stored.Refusal != "" {
				t.Skip("refused, because " + stored.Refusal)
			}
			on := func(name string, seconds int) func() trial.Outcome {
				drivers, _, err := matrix.Resolve(t.Context(), matrix.Selection{Drivers: []string{name}}, io.Discard)
				g.Expect(drivers, err).To(HaveLen(1))
				return func() trial.Outcome {
					outcome, output := trial.Run(t.Context(), dir, drivers[0], seconds)
					t.Log(name, output)
					return outcome
				}
			}
			g.Expect(trial.Build(t.Context(), dir, stored.Files)).To(Succeed())

			seconds := 120
			if q.Impact == results.CrashOrHang {
				seconds = 15
			}
			if q.Unstable {
				g.Eventually(on(stored.Driver, seconds), "1m").Should(Equal(trial.Fails))
			} else {
				g.Expect(on(stored.Driver, seconds)()).To(Equal(trial.Fails))
			}
			if stored.PassesOn != "" {
				g.Expect(on(stored.PassesOn, 120)()).To(Equal(trial.Passes))
			}
		})
	}
}
