package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/clconform/clconform/internal/diff"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// night is tonight's runs, and those kept from before. Both are in the order of results.SortRuns.
type night struct {
	tonight, earlier []*results.Run
	builds           []build
	quirks           quirks.Catalogue
}

// judgeFolders writes the summary in Markdown, and adds tonight to the history.
func judgeFolders(w io.Writer, tonightDir, historyDir string, builds []build, catalogue quirks.Catalogue) (red bool, err error) {
	tonight, tonightErr := load(tonightDir)
	earlier, earlierErr := load(historyDir)
	if err := errors.Join(tonightErr, earlierErr); err != nil {
		return true, err
	}
	tonight = results.Newest(tonight)
	// If this step is run again, the history holds tonight already.
	earlier = slices.DeleteFunc(earlier, func(old *results.Run) bool {
		return slices.ContainsFunc(tonight, func(run *results.Run) bool { return fileOf(run) == fileOf(old) })
	})
	n := night{tonight, earlier, builds, catalogue}
	red = n.judge(w)
	for _, run := range tonight {
		if err := run.WriteFile(filepath.Join(historyDir, fileOf(run))); err != nil {
			return red, err
		}
	}
	for _, run := range n.redundant() {
		if err := os.Remove(filepath.Join(historyDir, fileOf(run))); err != nil && !errors.Is(err, os.ErrNotExist) {
			return red, err
		}
	}
	return red, nil
}

// load reads a folder that may be empty or missing, as on the first night, or when every job has failed.
func load(dir string) ([]*results.Run, error) {
	if _, err := os.Stat(dir); errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	return results.LoadFS(os.DirFS(dir), dir)
}

func fileOf(run *results.Run) string {
	return run.Column().FileStem() + "." + run.Started.UTC().Format("20060102T150405Z") + results.Suffix
}

// judge reports whether there is a regression, a missing column, or something that could not be tested.
func (n night) judge(w io.Writer) (red bool) {
	for _, b := range n.builds {
		for _, name := range b.drivers() {
			if !slices.ContainsFunc(n.tonight, func(run *results.Run) bool { return run.Driver.Name == name }) {
				fmt.Fprintf(w, "**Missing:** there is no whole run of `%s` tonight.\n\n", name)
				red = true
			}
		}
	}
	for _, report := range append(n.releases(), diff.Compare(n.before(), diff.Side{Name: "tonight", Runs: n.tonight}, n.quirks)) {
		report.WriteMarkdown(w)
		red = red || report.Has(diff.Regression, diff.NotTested)
	}
	return red
}

// before returns, for each column of tonight's drivers, its last run on the same CPU model, or else its last run.
// Hosted runners change model from night to night, and what differs on another model is no regression.
func (n night) before() diff.Side {
	side := diff.Side{Name: "the last night"}
	for _, last := range results.Newest(n.earlier) {
		at := slices.IndexFunc(n.tonight, func(run *results.Run) bool { return run.Driver.Name == last.Driver.Name })
		if at < 0 {
			continue
		}
		for _, old := range n.earlier {
			if old.Column() == last.Column() && !results.OtherCPU(old, n.tonight[at]) {
				last = old
			}
		}
		side.Runs = append(side.Runs, last)
	}
	return side
}

// releases holds each version that is new tonight against the newest declared one, which ran on the same runners.
func (n night) releases() []*diff.Report {
	var reports []*diff.Report
	for _, runs := range results.GroupBy(n.tonight, results.Driver.Build) {
		driver := runs[0].Driver
		at := slices.IndexFunc(n.builds, func(b build) bool { return b.Newest && b.Family() == driver.Family() })
		declared := slices.ContainsFunc(n.builds, func(b build) bool { return b.Name == driver.Build() })
		if at < 0 || declared || len(runsOf(n.earlier, driver.Build())) > 0 {
			continue
		}
		if old := n.builds[at].Name; len(runsOf(n.tonight, old)) > 0 {
			note := "This is a new release. Add it to matrix/matrix.yaml."
			reports = append(reports, diff.Compare(diff.Side{Name: old, Runs: runsOf(n.tonight, old)}, diff.Side{Name: driver.Build(), Runs: runs, Notes: []string{note}}, n.quirks))
		}
	}
	return reports
}

func runsOf(runs []*results.Run, build string) []*results.Run {
	return slices.DeleteFunc(slices.Clone(runs), func(run *results.Run) bool { return run.Driver.Build() != build })
}

// redundant returns the runs that changed nothing, and that a later one on the same CPU model has replaced.
func (n night) redundant() []*results.Run {
	type subject struct {
		results.Column
		cpu string
	}
	all := slices.Concat(n.earlier, n.tonight)
	results.SortRuns(all)
	newest := map[subject]time.Time{}
	for _, run := range all {
		newest[subject{run.Column(), run.Host.CPU}] = run.Started
	}
	var redundant []*results.Run
	kept := map[results.Column]*results.Run{}
	for _, run := range all {
		old := kept[run.Column()]
		if old != nil && run.Started.Before(newest[subject{run.Column(), run.Host.CPU}]) &&
			len(diff.Compare(diff.Side{Runs: []*results.Run{old}}, diff.Side{Runs: []*results.Run{run}}, n.quirks).Changes) == 0 {
			redundant = append(redundant, run)
		} else {
			kept[run.Column()] = run
		}
	}
	return redundant
}
