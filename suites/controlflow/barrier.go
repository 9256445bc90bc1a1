package controlflow

import (
	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/rule"
)

const (
	commonFrames = "frame=straight,if,if-else,for,for-if,for-break,return,halving"
	rarerFrames  = "frame=if-for,by-group,for-literal,do-while,for-for,for-for-ifs,for-continue,for-return,switch,goto,helper"
	commonWork   = "work=plain,if,item-loop,strided,leader"
	rarerWork    = "work=if-else,uniform-loop,if-uniform-loop,loop-break,switch"
	commonGroups = "local=16,7,4x3"
)

var _ = Describe("barrier", rule.C("synchronization-functions"), func() {
	nests := func(frames, work, groups string) family.Set {
		return family.Load("controlflow/nest.cl").Sample(work, frames, "place", "sync", "state", groups)
	}

	It("joins work-items that branched and looped apart, inside uniform branches and loops", ID("uniform-nests"), Heavy, func() {
		family.Each(checkNest, nests(commonFrames, commonWork, commonGroups).SharedBy("work"))
	})

	It("does so inside deeper nests, switches, goto loops and helpers", ID("deep-nests"), Heavy, func() {
		family.Each(checkNest, family.Load("controlflow/nest.cl").Sample(rarerFrames, "work=if,item-loop", "place=between,trailing", "sync", "state=private,global").Shared())
	})

	It("does so around other work, and in groups of any shape", ID("group-shapes"), func() {
		family.Each(checkNest, family.Load("controlflow/nest.cl").Sample(rarerWork, "local=1,2,4x3,1x3x2", "frame=straight,for,if", "place=between,before,after", "sync").Shared())
	})

	It("runs what follows a barrier once, whether or not a tiny group takes it", ID("tiny-groups"), func() {
		family.Each(checkNest, family.Load("controlflow/skipped.cl").Cross("frame", "local").Shared())
	})

	It("does so under a condition that is uniform only at run time", ID("uniform-by-value"), func() {
		family.Each(checkNest, family.Load("controlflow/nest.cl").Sample("frame=if-by-id,for-by-id,until-flag", "work=plain,if,item-loop", "sync", "state", commonGroups).Shared())
	})

	It("lets each work-item branch for itself after a barrier that some rounds of a loop skip", ID("trailing-branch"), func() {
		family.Each(checkNest, family.Load("controlflow/nest.cl").Cross("work=if", "place=trailing", "frame=for-if,for-continue", "sync=exchange").Shared())
	})

	for _, untaken := range []struct{ what, id, work string }{
		{"a return", "untaken-return", "work=untaken-return,if-untaken-return,else-untaken-return,loop-untaken-return"},
		{"a barrier", "untaken-barrier", "work=untaken-barrier,if-untaken-barrier,loop-untaken-barrier"},
		{"an endless loop", "untaken-trap", "work=untaken-trap"},
	} {
		It("is not disturbed by "+untaken.what+" that no work-item reaches", ID(untaken.id), func() {
			family.Each(checkNest, family.Load("controlflow/nest.cl").Sample(untaken.work, "frame=straight,if,for", "place=between,leading,trailing", "sync", "state=private,global").Shared())
		})
	}

	It("does so in a program of its own, and without optimisation", ID("other-builds"), func() {
		some := nests(commonFrames, commonWork, commonGroups)
		family.Each(checkNest, some.Every(21).Alone(), family.Unoptimised(some.Every(9).Shared()))
	})
})

func checkNest(nest family.Member) {
	const one, all = 1, 64
	over := nest.Groups(2)
	n := over.Count()
	for _, rounds := range []int64{0, 1, 3} {
		for _, some := range []int64{0, 1, 5} {
			nest.Check(over, family.Unwritten(n), fixedData(n), family.Data{rounds}, family.Data{some}, family.Data{one}, family.Data{all})
		}
	}
}
