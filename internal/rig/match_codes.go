package rig

import "github.com/clconform/clconform/internal/cl"

// BeRefusedIdeallyWith is BeRefusedWith for a mistake that has a code of its own, while the conditions of other
// codes can be read to hold too. One of those is legal, and is recorded as an outcome that varies.
func BeRefusedIdeallyWith(ideal cl.Status, tolerated ...cl.Status) *Matcher[Outcome] {
	return NewMatcher(func(call Outcome) *Mismatch {
		mismatch := BeRefusedWith(append([]cl.Status{ideal}, tolerated...)...).check(call)
		if result := call.Outcome(); mismatch == nil && result.Status != ideal {
			Varies("%v, not %v", result.Err(), ideal)
		}
		return mismatch
	})
}
