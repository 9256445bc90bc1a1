//go:build linux

package repro_test

import (
	"errors"
	"io"
	"os"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/faulty"
	"github.com/clconform/clconform/internal/repro"
	"github.com/clconform/clconform/internal/repro/trial"
	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

func TestMain(m *testing.M) {
	worker.Serve()
	os.Exit(m.Run())
}

// Each spec fails only through the faulty driver's mishap at the size that it reads.
var _ = Describe("read", rig.InSuite("subject"), func() {
	It("compares with values", rig.ID("values"), func() {
		for _, size := range []int{10, 11} {
			rig.Subcase(rig.Key("*/ \"size\"=%d", size), func() {
				content := rig.Noise(size)
				Expect(rig.Dev.Buffer(content)).To(rig.Hold(content))
			})
		}
	})
	It("compares with bounds, after writing through a mapping", rig.ID("mapped"), func() {
		buffer := rig.Dev.Buffer(rig.Noise(12))
		mapped := rig.Must(rig.CL.EnqueueMapBuffer(rig.Dev.Queue(), buffer.Mem, true, cl.MAP_WRITE, 0, 12, 0, nil, nil)).Bytes(12)
		copy(cl.View[float32](mapped), []float32{1, 2, 3})
		rig.OK(rig.CL.EnqueueUnmapMemObject(rig.Dev.Queue(), buffer.Mem, mapped, 0, nil, nil))
		Expect(buffer).To(rig.HoldBetween([]float32{0.5, 2, 2.5}, []float32{1, 2, 3.5}))
	})
	It("judges for itself, in host memory", rig.ID("judged"), func() {
		from, to := rig.Host(rig.Noise(13)), rig.Host(make([]byte, 13))
		mem := rig.Own(rig.CL.CreateBuffer(rig.Dev.Context(), cl.MEM_USE_HOST_PTR, 13, from))
		rig.OK(rig.CL.EnqueueReadBuffer(rig.Dev.Queue(), mem, true, 0, 13, to, 0, nil, nil))
		if to[0] != from[0] {
			rig.NoteWrongBytes(to, 0, 1, "the original")
			rig.Failf(results.WrongResult, "the first byte has changed")
		}
	})
	It("uses one of Gomega's matchers, with a callback", rig.ID("plain"), func() {
		content := rig.Noise(14)
		buffer := rig.Dev.Buffer(content)
		rig.OK(rig.CL.SetMemObjectDestructorCallback(buffer.Mem, cl.OnObject(func(cl.Mem) {})))
		Expect(buffer.Read()[0]).To(Equal(content[0]))
	})
	It("crashes", rig.ID("crash"), func() { rig.Dev.Buffer(rig.Noise(15)).Read() })
	It("is refused", rig.ID("refused"), func() { rig.Dev.Buffer(rig.Noise(16)).Read() })
	It("uses threads", rig.ID("threads"), func() { rig.Parallel(1, func(int) { rig.Dev.Buffer(rig.Noise(15)).Read() }) })
})

func TestAReproducerFailsWhereItsSpecFails(t *testing.T) {
	broken := faulty.Build(t)
	broken.HostEnv = []string{"FAULTY_MISHAPS=corrupt:11,corrupt:12,corrupt:13,corrupt:14,abort:15,refuse:16"}
	sound, _, err := matrix.Resolve(t.Context(), matrix.Selection{Drivers: []string{"pocl-debian"}}, io.Discard)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	plan := runner.Plan{Drivers: []matrix.Driver{broken}, Scope: results.Scope{Tier: results.Quick, Seed: 1}}
	for _, name := range []string{"values", "mapped", "judged", "plain", "crash", "refused", "threads"} {
		plan.Specs = append(plan.Specs, wire.Listing{About: results.About{ID: "subject/read/" + name}})
	}
	r := runner.New(runner.Options{})
	run := r.Run(t.Context(), plan)[0]
	NewWithT(t).Expect(run.Specs).To(And(HaveLen(len(plan.Specs)), HaveEach(HaveField("Failures", HaveLen(1)))))

	for _, spec := range run.Specs {
		t.Run(spec.ID, func(t *testing.T) {
			g, dir := NewWithT(t), t.TempDir()

			files, err := repro.Write(t.Context(), r, plan, repro.Subject{Run: run, Spec: &spec, Failure: &spec.Failures[0], Subcase: spec.Failures[0].Subcase})

			if refusal, refused := errors.AsType[*repro.Refusal](err); spec.ID == "subject/read/threads" {
				g.Expect(refused).To(BeTrue())
				g.Expect(refusal.Reason).To(ContainSubstring("threads"))
				return
			}
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(string(files["report.md"])).To(ContainSubstring(spec.Failures[0].Message))
			g.Expect(trial.Build(t.Context(), dir, files)).To(Succeed())
			outcome, output := trial.Run(t.Context(), dir, broken, 60)
			g.Expect(outcome).To(Equal(trial.Fails), output)
			outcome, output = trial.Run(t.Context(), dir, sound[0], 60)
			g.Expect(outcome).To(Equal(trial.Passes), output)
		})
	}
}
