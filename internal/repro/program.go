package repro

import (
	"bytes"
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/template"
	"time"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/trace"
)

const programFile = "repro.c"

//go:embed templates
var templateFiles embed.FS

func render[T any](name string, data T) ([]byte, error) {
	parsed, err := template.New(name).Funcs(template.FuncMap{"comment": comment, "literal": stringLiteral, "fenced": fenced, "inline": inlineCode}).
		ParseFS(templateFiles, "templates/"+name)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, data)
	return out.Bytes(), err
}

// program is the C being written. All its variables are global, so that callbacks can use them.
type program struct {
	*script
	files   Files
	globals []string
	// bodies holds the statements of main, under 0, and of each callback, under its user data.
	bodies    map[uintptr][]string
	callbacks map[uintptr]*callback
	// within is the body being added to.
	within uintptr

	handles  map[uintptr]string
	places   []place
	counters map[string]int
	// constants are the names used, with their values, for headers that are older than the driver.
	constants  map[string]int64
	lastResult string
	pause      time.Duration
	printing   bool
	refusal    *Refusal
}

// place is memory of the traced process, and the C expression for its first byte.
type place struct {
	trace.Span
	name string
	// lasting memory is pointed to; the rest belongs to one call, and is copied for it.
	lasting bool
}

type callback struct {
	Name, Parameters string
	Index            int
	Body             []string
	HasStatus        bool
}

func translate(steps []trace.Step, subject Subject) (Files, error) {
	s, err := readScript(steps)
	if err != nil {
		return nil, err
	}
	p := &program{
		script: s, files: Files{}, bodies: map[uintptr][]string{}, callbacks: map[uintptr]*callback{},
		handles: map[uintptr]string{}, counters: map[string]int{}, constants: map[string]int64{},
	}
	conclude := p.planCheck()
	for _, step := range steps {
		p.step(step)
		if step.Call != nil && s.check != nil && s.check.Status != nil && step.Call.Number == s.check.Status.Call {
			break
		}
	}
	p.within = 0
	conclude()
	if p.refusal != nil {
		return nil, p.refusal
	}
	var callbacks []*callback
	for _, userData := range slices.Sorted(maps.Keys(p.callbacks)) {
		p.callbacks[userData].Body = p.bodies[userData]
		callbacks = append(callbacks, p.callbacks[userData])
	}
	main := strings.Join(p.bodies[0], "\n  ")
	code := strings.Join(slices.Concat(slices.Collect(maps.Values(p.bodies))...), "\n")
	p.files[programFile], err = render("repro.c.tmpl", struct {
		Subject
		Name, Globals, Main string
		Constants           map[string]int64
		Callbacks           []*callback
		Devices             int
		Uses                func(string) bool
	}{
		subject, subject.name(), strings.Join(p.globals, "\n"), main, p.constants, callbacks, p.devicesUsed(code),
		func(helper string) bool { return strings.Contains(code, helper+"(") },
	})
	return p.files, err
}

func (p *program) devicesUsed(code string) int {
	used := 0
	for i := range p.steps[0].Start.Devices {
		if strings.Contains(code, fmt.Sprintf("devices[%d]", i)) {
			used = i + 1
		}
	}
	return used
}

func (p *program) refuse(reason string) {
	if p.refusal == nil {
		p.refusal = &Refusal{reason}
	}
}

func (p *program) say(format string, args ...any) {
	p.bodies[p.within] = append(p.bodies[p.within], fmt.Sprintf(format, args...))
}

func (p *program) newName(stem string) string {
	p.counters[stem]++
	return fmt.Sprint(stem, p.counters[stem])
}

// declare makes a global variable, and returns its name.
func (p *program) declare(cType, stem string) string {
	name := p.newName(stem)
	p.globals = append(p.globals, fmt.Sprintf("static %s %s;", cType, name))
	return name
}

func (p *program) step(step trace.Step) {
	p.within = 0
	switch {
	case step.Start != nil:
		p.handles[uintptr(step.Start.Platform)] = "platform"
		for i, device := range step.Start.Devices {
			p.handles[uintptr(device)] = fmt.Sprintf("devices[%d]", i)
		}
	case step.Host != nil:
		name := p.declare("char *", "host")
		p.places = append(p.places, place{*step.Host, name, true})
		p.say("%s = page_aligned(%d);", name, step.Host.Size)
	case step.Write != nil:
		if to, known := p.pointer(step.Write.Address, true); known {
			p.say("memcpy(%s, %s, %d);", to, p.data(step.Write.Bytes, false), len(step.Write.Bytes))
		}
	case step.Capture && !p.printing:
		p.printing = true
		p.say("capture_output();")
	case step.Call != nil:
		p.call(p.calls[step.Call.Number])
	}
}

// pointer returns the C for an address of the traced process.
func (p *program) pointer(address uintptr, lasting bool) (string, bool) {
	for _, place := range slices.Backward(p.places) {
		if place.Holds(address) && (place.lasting || !lasting) {
			if address == place.Address {
				return place.name, true
			}
			return fmt.Sprintf("%s + %d", place.name, address-place.Address), true
		}
	}
	return "", false
}

// The spec's waiting is repeated where it was long enough to matter.
const (
	shortestPause = 20 * time.Millisecond
	longestPause  = 2 * time.Second
)

func (p *program) call(c *call) {
	status, reports := c.status()
	polls := c.Function.Name == "clGetEventInfo" && c.param() == cl.EVENT_COMMAND_EXECUTION_STATUS
	if p.pause += c.Pause; c.isQuery() && c.returned != nil && !c.judged && !c.listsHandles() && !p.holdsCheckedData(c) {
		if previous := p.calls[c.Number-1]; polls && previous != nil && previous.question() == c.question() {
			p.pause = max(p.pause, 10*shortestPause)
		}
		return
	}
	if p.within = c.Within; c.Within == 0 {
		p.wait()
	}
	if c.Function.Since.AtLeast(3, 1) {
		p.refuse(c.Function.Name + " is newer than the headers and loaders that systems ship")
	}
	args := make([]string, len(c.Args))
	for i := range c.Args {
		args[i] = p.argument(c, i)
	}
	text := fmt.Sprintf("%s(%s)", c.Function.Name, strings.Join(args, ", "))
	required := reports && status == cl.SUCCESS && !c.judged
	switch returns := c.Function.Returns; {
	case returns == "cl_int" && required:
		p.say("MUST(%s);", text)
	case returns == "cl_int":
		p.say("status = %s;", text)
	case returns == "void":
		p.say("%s;", text)
	case required:
		p.say("MAKE(%s = %s);", p.result(c), text)
	default:
		p.say("status = 0x5EED5EED; %s = %s;", p.result(c), text)
	}
	if c.judged {
		p.judge(c, args)
	}
}

func (p *program) wait() {
	if p.pause >= shortestPause {
		// Rounded up coarsely, so that the program is the same from one trace to the next.
		const grain = 10 * shortestPause
		p.say("pause_for(%d);", (min(p.pause, longestPause).Truncate(grain) + grain).Milliseconds())
	}
	p.pause = 0
}

// result declares the variable for what a call returns.
func (p *program) result(c *call) string {
	if c.Function.Returns == "void*" {
		name := p.declare("char *", "pointer")
		if c.returned != nil && c.returned.Mapped != nil {
			p.places = append(p.places, place{*c.returned.Mapped, name, true})
		}
		p.lastResult = name
		return name
	}
	name := p.declare(c.Function.Returns, stemOf(c.Function.Returns))
	if p.lastResult = name; c.returned != nil && c.returned.Value != 0 {
		p.handles[c.returned.Value] = name
	}
	return name
}

func stemOf(cType string) string { return cType[strings.LastIndex(cType, "_")+1:] }
