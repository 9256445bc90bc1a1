package emulator

import "slices"

// value is a number in n, a pointer to ref[n], or an array or struct whose scalars are ref.
type value struct {
	n   int64
	ref []cell
}

// cell holds one scalar or pointer.
type cell struct {
	value
	set bool
	// log is nil in private memory.
	log *accessLog
}

type accessLog struct {
	write, read, atomic access
	// function made the last atomic access.
	function string
}

// access says who last touched a cell. Its group or item is several where more than one has read it.
type access struct{ group, phase, item int32 }

const several = -1

func sharedCells(n int) []cell {
	cells, logs := make([]cell, n), make([]accessLog, n)
	for i := range cells {
		cells[i].log = &logs[i]
	}
	return cells
}

func (t *Type) argument(scalars []int64) value {
	content, cells := t, make([]cell, len(scalars))
	if t.Kind == Pointer {
		content, cells = t.Elem, sharedCells(len(scalars))
	}
	leaves := content.leaves()
	if len(scalars)%len(leaves) != 0 || t.Kind != Pointer && len(scalars) != len(leaves) {
		failf("%d scalars do not fill an argument with %d", len(scalars), len(leaves))
	}
	for i, n := range scalars {
		cells[i].n, cells[i].set = leaves[i%len(leaves)].Wrap(n), true
	}
	if t.Kind == Integer || t.Kind == Real {
		return cells[0].value
	}
	return value{ref: cells}
}

func (at value) cells(t *Type) []cell {
	end := at.n + int64(t.Scalars())
	if at.n < 0 || end > int64(len(at.ref)) {
		failf("an access at %d is outside an object of %d scalars", at.n, len(at.ref))
	}
	return at.ref[at.n:end]
}

func (it *item) load(at value, t *Type) value {
	cells := at.cells(t)
	for i := range cells {
		if log := cells[i].log; log != nil {
			it.noteRead(log)
		}
	}
	if t.aggregate() {
		return value{ref: slices.Clone(cells)}
	}
	if !cells[0].set {
		failf("a %s is read before it is set", t.Name)
	}
	return cells[0].value
}

func (it *item) store(at value, t *Type, v value) {
	cells := at.cells(t)
	for i := range cells {
		c := &cells[i]
		if c.log != nil {
			it.requireOrder(c.log.write)
			it.requireOrder(c.log.read)
			it.requireOrder(c.log.atomic)
			c.log.write = it.now()
		}
		if c.value, c.set = v, true; t.aggregate() {
			c.value, c.set = v.ref[i].value, v.ref[i].set
		}
	}
}

func (it *item) now() access { return access{it.group.number, it.phase, it.number} }

func (it *item) noteRead(log *accessLog) {
	it.requireOrder(log.write)
	it.requireOrder(log.atomic)
	log.read = it.joining(log.read)
}

// joining returns the present access, together with a last one of the same kind that nothing orders before it.
func (it *item) joining(last access) access {
	now := it.now()
	if last.group != 0 && last.group != now.group {
		now.group = several
	} else if last.group != 0 && last.phase == now.phase && last.item != now.item {
		now.item = several
	}
	return now
}

func (it *item) requireOrder(earlier access) {
	now := it.now()
	if earlier.group != 0 && (earlier.group != now.group || earlier.phase == now.phase && earlier.item != now.item) {
		failf("work-item %v of group %v races with another", it.local, it.id)
	}
}
