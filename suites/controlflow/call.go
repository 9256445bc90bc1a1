package controlflow

import (
	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("call", rule.C("kernel-or-kernel"), func() {
	It("goes on in the caller after a helper or another kernel returns early", ID("early-return"), func() {
		family.Each(func(c family.Member) {
			over := c.Groups(2)
			for _, n := range []int64{0, 3, 13} {
				c.Check(over, fixedData(over.Count()), family.Unwritten(over.Local[0]), family.Data{n})
			}
		}, family.Load("controlflow/call.cl").Cross("callee", "body").Shared())
	})
})
