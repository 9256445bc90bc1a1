// Package kernels embeds the OpenCL C of the suites, one folder a suite.
//
// A missing file or a faulty template is our own bug, so both panic, which a spec reports as an error.
package kernels

import (
	"embed"
	"strings"
	"text/template"
)

//go:embed */*
var files embed.FS

// Source returns a file as it is, such as "reduction/tree.cl".
func Source(name string) string {
	text, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Render fills a file in as a text/template. {{include "suite/other.cl"}} inserts another file as it is.
func Render[T any](name string, data T) string {
	parsed := template.New(name).Option("missingkey=error").Funcs(template.FuncMap{"include": Source})
	var out strings.Builder
	if err := template.Must(parsed.Parse(Source(name))).Execute(&out, data); err != nil {
		panic(err)
	}
	return out.String()
}
