// Package report writes results for terminals and for other programs. Text in results is already Printable.
package report

import (
	"io"
	"os"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"
	"golang.org/x/term"
)

// IsTerminal reports whether a person is watching w.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Paint colours text for a terminal, unless NO_COLOR is set.
func Paint(w io.Writer, colour text.Color, s string) string {
	if !IsTerminal(w) || os.Getenv("NO_COLOR") != "" {
		return s
	}
	return colour.Sprint(s)
}

// NewTable returns a table in the product's style that renders to w.
func NewTable(w io.Writer, header ...string) table.Writer {
	t := table.NewWriter()
	t.SetOutputMirror(w)
	t.SetStyle(table.StyleLight)
	t.Style().Format.Header = text.FormatDefault
	row := make(table.Row, len(header))
	for i, title := range header {
		row[i] = title
	}
	t.AppendHeader(row)
	return t
}

// Wrap folds one column of a table, counted from 1, at that width.
func Wrap(column, width int) table.ColumnConfig {
	return table.ColumnConfig{Number: column, WidthMax: width, WidthMaxEnforcer: text.WrapSoft}
}

// OneLine folds text onto a line of at most that many characters.
func OneLine(s string, width int) string {
	return text.Snip(strings.Join(strings.Fields(s), " "), width, "…")
}
