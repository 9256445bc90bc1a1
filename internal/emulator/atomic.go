package emulator

// atomicUpdates holds the atomic functions whose order makes no difference, as long as only one of them is used.
var atomicUpdates = map[string]func(t *Type, old, operand int64) int64{
	"atomic_add": (*Type).add,
	"atomic_sub": (*Type).subtract,
	"atomic_and": operators["&"].apply,
	"atomic_or":  operators["|"].apply,
	"atomic_xor": operators["^"].apply,
	"atomic_min": func(_ *Type, old, operand int64) int64 { return min(old, operand) },
	"atomic_max": func(_ *Type, old, operand int64) int64 { return max(old, operand) },
}

// atomic has no result, because that would depend on the order of the work-items.
func atomic(name string, pointer, operand expression) expression {
	t := pointer.pointee().typ
	if t != uintType && t != intType {
		failf("%s takes a pointer to int or uint", name)
	}
	operand = operand.as(t)
	return number(voidType, func(f *frame) int64 {
		c, n := &pointer.eval(f).cells(t)[0], operand.eval(f).n
		if c.log == nil || !c.set {
			failf("%s is given private or unset memory", name)
		}
		f.requireOrder(c.log.write)
		f.requireOrder(c.log.read)
		if c.log.function != name {
			f.requireOrder(c.log.atomic)
		}
		c.log.atomic, c.log.function = f.joining(c.log.atomic), name
		c.n = atomicUpdates[name](t, c.n, n)
		return 0
	})
}
