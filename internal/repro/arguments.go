package repro

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/trace"
)

const (
	wordBytes = 8
	// Memory up to inlineBytes is written in the call; up to pointerBytes it is searched for handles and pointers.
	inlineBytes  = 32
	pointerBytes = 512
)

func (p *program) argument(c *call, i int) string {
	arg, param := c.Args[i], c.Function.Params[i]
	switch {
	case param.Name == "user_data" && arg.Word != 0:
		return "&status" // any pointer will do: each callback has a function of its own
	case arg.Kind == cl.NumberArg && param.Name != "user_data":
		return p.number(param.CType, arg.Word)
	case arg.Word == 0:
		return "NULL"
	case arg.Kind == cl.ObjectArg:
		name, known := p.handles[arg.Word]
		if !known {
			p.refuse("it uses a handle that came from a query")
		}
		return name
	case arg.Kind == cl.FunctionArg:
		return p.callback(c, param)
	case arg.Kind == cl.BlocksArg:
		return p.blocks(param, arg.Blocks)
	case param.Name == "errcode_ret":
		return "&status"
	case param.CType == "const char*":
		return stringLiteral(cl.GoString(arg.Memory))
	}
	if pointer, lasting := p.pointer(arg.Word, true); lasting && arg.Memory == nil {
		return pointer
	}
	if c.Function.Name == "clGetProgramInfo" && c.param() == cl.PROGRAM_BINARIES && param.Name == "param_value" {
		p.refuse("it fetches the driver's own program binaries")
	}
	if param.Writable() {
		return p.output(c, i)
	}
	return p.input(param, arg.Memory)
}

func (p *program) number(cType string, word uintptr) string {
	var name fmt.Stringer
	switch {
	case cType == "cl_bool":
		return map[bool]string{true: "CL_TRUE", false: "CL_FALSE"}[word != 0]
	case cType == "cl_int" && int32(word) >= 0:
		name = cl.ExecStatus(word)
	case cType == "cl_int":
		return fmt.Sprint(int32(word))
	case strings.HasSuffix(cType, "_info"):
		return p.constant(cl.Param(word).String(), int64(word))
	case strings.HasSuffix(cType, "mem_flags"):
		name = cl.MemFlags(word)
	case cType == "cl_map_flags":
		name = cl.MapFlags(word)
	case cType == "cl_command_queue_properties":
		name = cl.QueueFlags(word)
	case cType == "cl_device_type":
		name = cl.DeviceType(word)
	case strings.HasSuffix(cType, "_type") || strings.HasSuffix(cType, "_mode"):
		name = cl.Enum(word)
	}
	if name != nil && strings.HasPrefix(name.String(), "CL_") {
		return name.String()
	}
	if cType == "cl_uint" {
		word = uintptr(uint32(word))
	}
	return unsignedLiteral(uint64(word))
}

// constant notes the names that Debian's headers may lack: those of extensions and of the newest version.
func (p *program) constant(name string, value int64) string {
	if strings.HasPrefix(name, "CL_") {
		p.constants[name] = value
	}
	return name
}

func (p *program) callback(c *call, param cl.Parameter) string {
	if param.Name == "user_func" {
		p.refuse("it runs a native kernel, whose body is Go")
		return ""
	}
	_, parameters, _ := strings.Cut(param.CType, ")")
	userData := c.arg("user_data").Word
	if p.callbacks[userData] == nil {
		p.callbacks[userData] = &callback{
			Name: p.newName("callback"), Parameters: parameters, Index: len(p.callbacks),
			HasStatus: strings.Contains(parameters, "event_command_status"),
		}
	}
	return p.callbacks[userData].Name
}

func (p *program) blocks(param cl.Parameter, blocks [][]byte) string {
	items := make([]string, len(blocks))
	for i, block := range blocks {
		switch {
		case block == nil:
			items[i] = "NULL"
		case param.Name == "binaries":
			if p.fetchedBinaries() {
				p.refuse("it loads the driver's own program binaries")
			}
			items[i] = "(void *)" + p.data(block, false)
		case param.Name == "strings":
			items[i] = p.source(string(bytes.TrimSuffix(block, []byte{0})))
		default:
			items[i] = stringLiteral(cl.GoString(block))
		}
	}
	return fmt.Sprintf("(%s[]){%s}", strings.TrimSuffix(param.CType, "*"), strings.Join(items, ", "))
}

func (s *script) fetchedBinaries() bool {
	for _, c := range s.calls {
		if c.Function.Name == "clGetProgramInfo" && c.param() == cl.PROGRAM_BINARIES {
			return true
		}
	}
	return false
}

// source puts a kernel's text into the program, and into a file of its own for reading.
func (p *program) source(text string) string {
	name := p.newName("source")
	lines := []string{`""`}
	if text != "" {
		lines = nil
	}
	for line := range strings.Lines(text) {
		lines = append(lines, stringLiteral(line))
	}
	p.globals = append(p.globals, fmt.Sprintf("static const char %s[] =\n  %s;", name, strings.Join(lines, "\n  ")))
	p.files[strings.Replace(strings.Replace(name+".cl", "source1.", "kernel.", 1), "source", "kernel", 1)] = []byte(text)
	return name
}

// reference returns the C for a word that is a handle or points into lasting memory.
func (p *program) reference(word uintptr) (string, bool) {
	if name, known := p.handles[word]; known {
		return name, true
	}
	return p.pointer(word, true)
}

func (p *program) input(param cl.Parameter, memory []byte) string {
	element := strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(param.CType, "const "), "[]"), "*")
	if element == "void" && len(memory) == wordBytes {
		if name, known := p.handles[cl.View[uintptr](memory)[0]]; known {
			return "&" + name
		}
	}
	if strings.HasPrefix(element, "cl_image_") || element == "void" && !strings.HasSuffix(param.CType, "[]") {
		if len(memory) <= inlineBytes && !p.hasReferences(memory) && element == "void" {
			return "(cl_uint[]){" + wordsLiteral(memory) + "}"
		}
		return "(void *)" + p.data(memory, true)
	}
	if element == "void" {
		element = "void*"
	}
	items := make([]string, max(1, len(memory)/wordBytes))
	items[0] = "0"
	for i, word := range cl.View[uintptr](memory) {
		if name, known := p.reference(word); known && strings.Contains(element, "propert") {
			items[i] = fmt.Sprintf("(%s)%s", element, name)
		} else if known {
			items[i] = name
		} else if name := cl.Property(word).String(); word != 0 && strings.HasPrefix(name, "CL_") && strings.Contains(element, "propert") {
			items[i] = name
		} else if items[i] = unsignedLiteral(uint64(word)); word != 0 && element != "size_t" && !strings.Contains(element, "propert") {
			p.refuse("it uses a handle or pointer that came from a query")
		}
	}
	return fmt.Sprintf("(%s[]){%s}", strings.Replace(element, "void*", "void *", 1), strings.Join(items, ", "))
}

func (p *program) hasReferences(memory []byte) bool {
	for _, word := range cl.View[uintptr](memory) {
		if _, known := p.reference(word); known {
			return true
		}
	}
	return false
}

// output gives the call memory of its own, with the content that it had in the trace.
func (p *program) output(c *call, i int) string {
	arg, element := c.Args[i], strings.TrimSuffix(c.Function.Params[i].CType, "*")
	var after []uintptr
	if c.returned != nil {
		after = cl.View[uintptr](c.returned.Memory[i])
	}
	if element == "cl_event" {
		name := p.declare(element, "event")
		if len(after) > 0 && after[0] != 0 {
			p.handles[after[0]] = name
		}
		return "&" + name
	}
	name := p.data(arg.Memory, true)
	p.places = append(p.places, place{trace.Span{Address: arg.Word, Size: len(arg.Memory)}, "(char *)" + name, false})
	if element == "cl_kernel" || strings.HasSuffix(element, "_id") {
		for index, handle := range after {
			reused := element == "cl_kernel" || c.Function.Name == "clCreateSubDevices"
			if _, known := p.handles[handle]; handle != 0 && handle != cl.View[uintptr](arg.Memory)[index] && (!known || reused) {
				p.handles[handle] = fmt.Sprintf("((%s *)%s)[%d]", element, name, index)
			}
		}
	}
	return "(void *)" + name
}
