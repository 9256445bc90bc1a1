package trace

import (
	"sync"

	"github.com/clconform/clconform/internal/cl"
)

// Census is a cl.Observer that reports each function the first time that a spec calls it.
type Census struct {
	Spec string
	Send func(Step)
	seen sync.Map
}

// Before implements cl.Observer.
func (c *Census) Before(call *cl.Call) {
	if _, seen := c.seen.LoadOrStore(call.Function, true); !seen {
		c.Send(Step{Called: &Called{c.Spec, call.Function.Name}})
	}
}

// After implements cl.Observer.
func (*Census) After(*cl.Call) {}
