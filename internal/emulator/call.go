package emulator

import "strings"

var workItemFunctions = map[string]func(it *item, d int64) int{
	"get_local_id":      func(it *item, d int64) int { return it.local[d] },
	"get_group_id":      func(it *item, d int64) int { return it.id[d] },
	"get_local_size":    func(it *item, d int64) int { return it.size[d] },
	"get_num_groups":    func(it *item, d int64) int { return it.count[d] },
	"get_global_size":   func(it *item, d int64) int { return it.count[d] * it.size[d] },
	"get_global_offset": func(it *item, d int64) int { return it.offset[d] },
	"get_global_id":     func(it *item, d int64) int { return it.offset[d] + it.id[d]*it.size[d] + it.local[d] },
}

func (p *parser) call(name string) expression {
	var args []expression
	p.list(")", func() { args = append(args, p.assignment()) })
	if callee := p.functions[name]; callee != nil {
		return callHelper(callee, args)
	}
	if query := workItemFunctions[name]; query != nil {
		return number(ulongType, func(f *frame) int64 { return int64(query(f.item, args[0].eval(f).n)) })
	}
	if target, found := strings.CutPrefix(name, "as_"); found {
		t := builtInTypes[target]
		if t == nil || t.Kind != Integer || args[0].typ.Kind != Integer || t.Size != args[0].typ.Size {
			failf("%s is not between integers of one size", name)
		}
		return number(t, func(f *frame) int64 { return t.Wrap(args[0].eval(f).n) })
	}
	if target, found := strings.CutPrefix(name, "convert_"); found {
		return args[0].convertedTo(builtInTypes[target])
	}
	if atomicUpdates[name] != nil {
		return atomic(name, args[0], args[1])
	}
	return p.builtIn(name, args)
}

func (p *parser) builtIn(name string, args []expression) expression {
	switch name {
	case "barrier":
		site := p.at
		p.barriers = true
		return number(voidType, func(f *frame) int64 {
			if !f.wait(site) {
				failf("abandoned at a barrier")
			}
			return 0
		})
	case "min":
		return choose(combine("<", args[0], args[1]), args[0], args[1]).as(args[0].typ)
	case "max":
		return choose(combine(">", args[0], args[1]), args[0], args[1]).as(args[0].typ)
	case "fma":
		return combine("+", combine("*", args[0], args[1]), args[2])
	}
	failf("no function %s", name)
	return expression{}
}

func callHelper(callee *function, args []expression) expression {
	if len(args) != len(callee.params) {
		failf("a call has %d arguments, want %d", len(args), len(callee.params))
	}
	for i, param := range callee.params {
		args[i] = args[i].as(param)
	}
	return expression{typ: callee.result, eval: func(f *frame) value {
		values := make([]value, len(args))
		for i, arg := range args {
			values[i] = arg.eval(f)
		}
		return callee.call(f.item, values)
	}}
}
