package repro

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/trace"
)

// planCheck marks the calls that the verdict rests on, and returns what writes the end of the program.
func (p *program) planCheck() (conclude func()) {
	switch check := p.check; {
	case check == nil:
		return func() {
			p.say("pause_for(200);")
			p.say(`puts("ok: the driver neither crashed nor hung");`)
		}
	case check.MissingSlot != 0:
		return func() {
			p.say("wrong = (*(void ***)platform)[%d] == NULL;", check.MissingSlot)
			p.say(`printf("entry %d of the dispatch table is %%s\n", wrong ? "NULL" : "set");`, check.MissingSlot)
		}
	case check.Status != nil:
		p.calls[check.Status.Call].judged = true
		return func() {}
	case check.Text != nil:
		return func() { p.say("expect_output(%s);", stringLiteral(*check.Text)) }
	case check.Data != nil && p.canLocate(check.Data.Address):
		return p.concludeData
	}
	p.check.Data = nil
	answers := p.lastAnswers()
	for _, c := range answers {
		c.judged = true
	}
	if len(answers) == 0 {
		p.refuse("it judges only what the device claimed before the spec began")
	} else if status, _ := answers[len(answers)-1].status(); answers[len(answers)-1].volatile() && status == cl.SUCCESS {
		p.refuse("it judges times or a build log, which differ from run to run")
	}
	return p.concludeAnswers
}

func (s *script) canLocate(address uintptr) bool {
	return slices.ContainsFunc(s.steps, func(step trace.Step) bool {
		return step.Host != nil && step.Host.Holds(address) ||
			step.Return != nil && step.Return.Mapped != nil && step.Return.Mapped.Holds(address) ||
			step.Call != nil && writesTo(step.Call, address)
	})
}

func writesTo(c *trace.Call, address uintptr) bool {
	for i, arg := range c.Args {
		if arg.Memory != nil && c.Function.Params[i].Writable() && (trace.Span{Address: arg.Word, Size: len(arg.Memory)}).Holds(address) {
			return true
		}
	}
	return false
}

func (s *script) holdsCheckedData(c *call) bool {
	return s.check != nil && s.check.Data != nil && writesTo(c.Call, s.check.Data.Address)
}

// judge follows a call that the verdict rests on.
func (p *program) judge(c *call, args []string) {
	if want := p.check.Status; want != nil {
		var codes, conditions []string
		for _, code := range want.Codes {
			codes = append(codes, fmt.Sprintf("%v (%d)", code, code))
			conditions = append(conditions, "status == "+p.constant(code.String(), int64(code)))
		}
		p.say(`printf("%s: got %%d, want %s\n", status);`, c.Function.Name, strings.Join(codes, " or "))
		p.say("wrong = !(%s);", strings.Join(conditions, " || "))
		if c.Function.Returns != "cl_int" && c.Function.Name != "clLinkProgram" {
			p.say(`if (status != CL_SUCCESS && %s) wrong = puts("and it returned an object beside the error");`, p.lastResult)
		}
		if c.Function.Name == "clBuildProgram" && args[0] != "NULL" {
			p.say("print_build_log(%s);", args[0])
		}
		return
	}
	what := c.Function.Name
	if c.param() != 0 {
		what += " " + c.param().String()
	}
	status, reports := c.status()
	if reports {
		p.say("compare(%q, &status, &(cl_int){%d}, 4);", what+": status", status)
	}
	if c.Function.Returns != "cl_int" && c.Function.Returns != "void" {
		p.say("compare(%q, &(cl_int){%s != NULL}, &(cl_int){%d}, 4);", what+": not NULL", p.lastResult, min(c.returned.Value, 1))
	}
	for i, after := range c.returned.Memory {
		name := c.Function.Params[i].Name
		if after == nil || c.volatile() || name == "errcode_ret" || name == "event" || name == "host_ptr" || p.opaque(c, i) {
			continue
		}
		p.say("compare(%q, %s, %s, %d);", what+": "+name, args[i], p.data(after, true), len(after))
	}
}

// opaque reports whether an answer holds an address that the program has no name for.
func (p *program) opaque(c *call, i int) bool {
	after, before := c.returned.Memory[i], c.Args[i].Memory
	if len(after) > pointerBytes {
		return false
	}
	const lowestHeap, highestHeap = 1 << 40, 1 << 47
	for at, word := range cl.View[uintptr](after) {
		if _, known := p.reference(word); !known && word >= lowestHeap && word < highestHeap && word%16 == 0 && word != cl.View[uintptr](before)[at] {
			return true
		}
	}
	return false
}

func (p *program) concludeData() {
	check := p.check.Data
	p.wait()
	at, _ := p.pointer(check.Address, false)
	for _, wrong := range check.Wrong {
		p.say("if (!memcmp(%s + %d, %s, %d)) wrong = puts(%s);", at, wrong.Offset, stringLiteral(string(wrong.Bytes)), len(wrong.Bytes), stringLiteral(wrong.Text))
	}
	if check.Low == nil {
		return
	}
	low, count := p.values(check.Type, "want", check.Low)
	high := low
	if !bytes.Equal(check.Low, check.High) {
		high, _ = p.values(check.Type, "want_at_most", check.High)
	}
	p.say("EXPECT(%s, %s, %s, %s, %s, %d);", check.Type, numberTypes[check.Type].printed, at, low, high, count)
}

func (p *program) values(cType, name string, content []byte) (string, int) {
	count := len(content) / numberTypes[cType].size
	if len(content) > sideFileBytes {
		return p.data(content, false), count
	}
	p.globals = append(p.globals, fmt.Sprintf("static const %s %s[] = {%s};", cType, name, wrapped(numberTypes[cType].literals(content))))
	return name, count
}

func (p *program) concludeAnswers() {
	p.wait()
	if len(p.callbacks) > 0 {
		p.say("pause_for(500);")
	}
	for _, userData := range slices.Sorted(maps.Keys(p.callbacks)) {
		c := p.callbacks[userData]
		calls, status, rank, turn := 0, cl.ExecStatus(0), 0, 0
		for _, step := range p.steps {
			if step.Callback == nil || p.callbacks[step.Callback.UserData] == nil {
				continue
			}
			if !p.callbacks[step.Callback.UserData].HasStatus {
				turn++
			}
			if step.Callback.UserData == userData {
				calls, status, rank = calls+1, step.Callback.Status, turn
			}
		}
		p.say("compare(%q, &called[%d].times, &(cl_int){%d}, 4);", c.Name+": calls", c.Index, calls)
		if c.HasStatus {
			p.say("compare(%q, &called[%d].status, &(cl_int){%d}, 4);", c.Name+": status", c.Index, status)
		} else {
			p.say("compare(%q, &called[%d].turn, &(cl_int){%d}, 4);", c.Name+": turn", c.Index, rank)
		}
	}
	if p.printing {
		p.say("differs |= strcmp(captured_output(), %s) != 0;", stringLiteral(p.check.Printed))
	}
	p.say(`wrong = !differs;`)
	p.say(`puts(differs ? "ok: this driver answers differently from the one reported" : %s);`, stringLiteral("as reported: "+p.check.Message))
}
