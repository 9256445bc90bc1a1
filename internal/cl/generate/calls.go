package main

import (
	"fmt"
	"log"
	"regexp"
	"slices"
	"strings"
)

var handleTypes = map[string]string{
	"cl_platform_id": "Platform", "cl_device_id": "Device", "cl_context": "Context", "cl_command_queue": "Queue",
	"cl_mem": "Mem", "cl_sampler": "Sampler", "cl_program": "Program", "cl_kernel": "Kernel", "cl_event": "Event",
}

var scalarTypes = map[string]string{
	"size_t": "int", "cl_uint": "int", "cl_int": "ExecStatus",
	"cl_device_type": "DeviceType", "cl_command_queue_properties": "QueueFlags", "cl_map_flags": "MapFlags",
	"cl_mem_flags": "MemFlags", "cl_svm_mem_flags": "MemFlags", "cl_mem_migration_flags": "MigrationFlags",
	"cl_context_properties": "Property", "cl_device_partition_property": "Property",
	"cl_channel_order": "Enum", "cl_channel_type": "Enum", "cl_mem_object_type": "Enum", "cl_addressing_mode": "Enum",
	"cl_filter_mode": "Enum", "cl_command_type": "Enum", "cl_buffer_create_type": "Enum",
	"cl_kernel_arg_address_qualifier": "Enum", "cl_kernel_arg_access_qualifier": "Enum",
}

// binding is a parameter's Go type, and the function of call.go that makes an Arg of it.
type binding struct{ goType, marshal string }

// bindings is keyed by C type, or by C type and name where the type alone does not tell.
var bindings = map[string]binding{
	"cl_bool": {"bool", "boolean"}, "const char*": {"string", "text"}, "const char**": {"[]string", "texts"},
	"const unsigned char**": {"[][]byte", "blocks"},
	"void*":                 {"[]byte", "array"}, "const void*": {"[]byte", "array"},
	"const void**": {"[]Pointer", "array"}, "void*[]": {"[]Pointer", "array"},
	"const size_t*": {"[]int", "array"}, "size_t*": {"*int", "single"}, "size_t* suggested_local_work_size": {"[]int", "array"},
	"cl_uint*": {"*uint32", "single"}, "cl_ulong*": {"*uint64", "single"}, "cl_int*": {"[]Status", "array"},
	"cl_event*": {"*Event", "single"}, "cl_command_queue_properties*": {"*QueueFlags", "single"},
	"cl_image_format*": {"[]ImageFormat", "array"}, "const cl_image_format*": {"*ImageFormat", "single"},
	"const cl_image_desc*": {"*ImageDesc", "single"}, "void (CL_CALLBACK*)(void*)": {"NativeFunc", "function"},
}

var (
	nameElement = regexp.MustCompile(`\s*<name>.*</name>`)
	tag         = regexp.MustCompile(`<[^>]*>`)
	wordBreak   = regexp.MustCompile(`_.`)
)

func (d declaration) cType() string {
	return strings.Join(strings.Fields(tag.ReplaceAllString(nameElement.ReplaceAllString(d.Markup, ""), "")), " ")
}

func (d declaration) goName() string {
	return wordBreak.ReplaceAllStringFunc(d.Name, func(s string) string { return strings.ToUpper(s[1:]) })
}

func (d declaration) binding() binding {
	cType := d.cType()
	element := strings.TrimSuffix(strings.TrimPrefix(cType, "const "), "*")
	for _, key := range []string{cType + " " + d.Name, cType} {
		if found, ok := bindings[key]; ok {
			return found
		}
	}
	switch {
	case handleTypes[cType] != "":
		return binding{handleTypes[cType], "object"}
	case handleTypes[element] != "":
		return binding{"[]" + handleTypes[element], "array"}
	case scalarTypes[cType] != "":
		return binding{scalarTypes[cType], "number"}
	case strings.HasSuffix(cType, "_info"):
		return binding{"Param", "number"}
	case strings.Contains(element, "_propert"):
		return binding{"[]Property", "array"}
	}
	log.Fatalf("no binding for %s %s", cType, d.Name)
	return binding{}
}

func calls(api registry, slots []string) string {
	var table, methods strings.Builder
	index := 0
	for _, f := range api.Features {
		for _, group := range f.Requires {
			for _, wanted := range group.Commands {
				// A header older than the registry lacks the newest calls; the table only ever grows at its end.
				if !slices.Contains(slots, wanted.Name) {
					slots = append(slots, wanted.Name)
				}
				c := api.Commands[slices.IndexFunc(api.Commands, func(c command) bool { return c.Proto.Name == wanted.Name })]
				fmt.Fprintf(&table, "{Name: %q, Since: Version{%s}, slot: %d, Returns: %q, Params: []Parameter{",
					wanted.Name, strings.Replace(f.Number, ".", ", ", 1), slices.Index(slots, wanted.Name), c.Proto.cType())
				for _, p := range c.Params {
					fmt.Fprintf(&table, "{%q, %q}, ", p.cType(), p.Name)
				}
				table.WriteString("}},\n")
				methods.WriteString(method(c, index))
				index++
			}
		}
	}
	return "// Functions lists every core entry point.\nvar Functions = [...]Function{\n" + table.String() + "}\n\n" + methods.String()
}

func method(c command, index int) string {
	var params, names, args []string
	for _, p := range c.Params {
		switch {
		case p.Name == "errcode_ret":
			args = append(args, "a.errcode()")
		case p.Name == "user_data":
			args = append(args, "number(notify.UserData)")
		case strings.HasPrefix(p.Name, "pfn_"):
			params = append(params, "notify Notify")
			args = append(args, "function(notify.Func)")
		default:
			bound := p.binding()
			params = append(params, p.goName()+" "+bound.goType)
			names = append(names, p.goName())
			args = append(args, bound.marshal+"("+p.goName()+")")
		}
	}
	name := strings.TrimPrefix(c.Proto.Name, "cl")
	call := fmt.Sprintf("a.call(%d, %s)", index, strings.Join(args, ", "))
	returns, body := result(c, call)
	source := fmt.Sprintf("// %s calls %s.\nfunc (a *API) %[1]s(%[3]s) %[4]s {\n%[5]s\n}\n\n", name, c.Proto.Name, strings.Join(params, ", "), returns, body)

	if len(names) > 3 && names[len(names)-1] == "paramValueSizeRet" {
		fixed := len(names) - 3
		source += fmt.Sprintf(`// %[1]s prepares a query through %[2]s.
			func (a *API) %[1]s(%[3]s) Query {
				return Query{Param: paramName, Ask: func(size int, value []byte, sizeRet *int) Result {
					return a.%[4]s(%[5]s, size, value, sizeRet)
				}}
			}`+"\n\n", strings.TrimPrefix(name, "Get"), c.Proto.Name, strings.Join(params[:fixed], ", "), name, strings.Join(names[:fixed], ", "))
	}
	return source
}

func result(c command, call string) (returns, body string) {
	hasErrcode := len(c.Params) > 0 && c.Params[len(c.Params)-1].Name == "errcode_ret"
	switch cType := c.Proto.cType(); {
	case cType == "void":
		return "", call
	case cType == "cl_int":
		return "Result", "return status(" + call + ")"
	case cType == "void*" && !hasErrcode:
		return "Pointer", "return Pointer(" + call + ".Returned)"
	case cType == "void*":
		return "Made[Pointer]", "return made[Pointer](" + call + ")"
	default:
		return "Made[" + handleTypes[cType] + "]", "return made[" + handleTypes[cType] + "](" + call + ")"
	}
}
