package grid

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/clconform/clconform/internal/diff"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/results"
)

type historyView struct {
	// Steps are the runs in which a build changed, newest first.
	Steps []step
	// Releases hold each version against the one before.
	Releases []release
}

type step struct {
	When  time.Time
	Build link
	// Changes is nil for a build's first run.
	Changes *changeList
}

// Anchor lets a step be linked to.
func (s step) Anchor() string {
	return s.When.UTC().Format("20060102T150405-") + notInAnchor.ReplaceAllString(s.Build.Text, "_")
}

type release struct {
	Column           *column
	Regressed, Fixed []link
}

// changeList is a diff.Report laid out for a page.
type changeList struct {
	Notes   []string
	Classes []changeClass
}

type changeClass struct {
	Class   diff.Class
	Total   int
	Changes []change
}

// Urgent reports whether the class is shown unfolded.
func (c changeClass) Urgent() bool {
	return c.Class == diff.Regression || c.Class == diff.OtherCPU || c.Class == diff.Fix && c.Total <= itemsOpen
}

type change struct {
	Subject link
	// Where is empty for the plain column.
	Where  string
	Impact results.Impact
	Detail string
}

// changesShown bounds one class of changes. `clconform diff --json` has them all.
const changesShown = 200

func (s *site) changeList(changes *diff.Report) *changeList {
	list := &changeList{Notes: changes.Notes}
	for _, class := range diff.Classes {
		groups := changes.Groups(class)
		if len(groups) == 0 {
			continue
		}
		shown := changeClass{Class: class, Total: len(groups)}
		for _, group := range groups[:min(len(groups), changesShown)] {
			shown.Changes = append(shown.Changes, s.change(group))
		}
		list.Classes = append(list.Classes, shown)
	}
	return list
}

func (s *site) change(group []diff.Change) change {
	first := group[0]
	shown := change{Subject: link{Text: first.Spec}, Impact: first.Impact, Detail: report.OneLine(excerpt(first.Detail), 600)}
	if c := s.byColumn[first.Column]; c != nil && c.Name() != c.Driver.Build() {
		shown.Where = c.Name()
	}
	if first.Quirk != "" {
		shown.Subject, shown.Detail = s.quirkLink(first.Quirk), first.Spec+": "+shown.Detail
	}
	if len(group) > 1 {
		shown.Detail += fmt.Sprintf(" (and %s)", count(len(group)-1, "more spec"))
	}
	return shown
}

func (s *site) historyView() historyView {
	var view historyView
	for _, build := range results.GroupBy(s.Runs, results.Driver.Build) {
		view.Steps = append(view.Steps, s.steps(build)...)
	}
	if len(s.Runs) > 0 {
		// That a build had its first run is news only once the history has begun.
		began := date(slices.MinFunc(s.Runs, byStart).Started)
		view.Steps = slices.DeleteFunc(view.Steps, func(at step) bool { return at.Changes == nil && date(at.When) == began })
	}
	slices.SortStableFunc(view.Steps, func(a, b step) int { return b.When.Compare(a.When) })
	for _, c := range slices.Backward(s.builds) {
		r := release{Column: c}
		for _, q := range s.tested {
			switch c.stateOf(q) {
			case regressed:
				r.Regressed = append(r.Regressed, link{q.Title, quirkPage(q)})
			case fixed:
				r.Fixed = append(r.Fixed, link{q.Title, quirkPage(q)})
			}
		}
		if len(r.Regressed)+len(r.Fixed) > 0 {
			view.Releases = append(view.Releases, r)
		}
	}
	return view
}

func byStart(a, b *results.Run) int { return a.Started.Compare(b.Started) }

// steps holds each batch of one build's runs against what was known of the same columns until then.
func (s *site) steps(runs []*results.Run) []step {
	var steps []step
	known := map[results.Column]*results.Run{}
	for _, batch := range batches(runs) {
		var before, after diff.Side
		whole := true
		for _, run := range batch {
			if old := known[run.Column()]; old != nil {
				run = results.Latest([]*results.Run{old, run})[0]
				before.Runs, after.Runs = append(before.Runs, old), append(after.Runs, run)
				whole = whole && old.Whole() && run.Whole()
			}
			known[run.Column()] = run
		}
		c := s.byColumn[batch[0].Column()]
		at := step{When: batch[0].Started, Build: link{c.Driver.Build(), cmp.Or(c.Plain, c).Page}}
		if len(known) == len(batch) && len(before.Runs) == 0 {
			steps = append(steps, at)
			continue
		}
		changes := diff.Compare(before, after, s.Quirks)
		if !whole { // a spec that one run left out has not changed
			changes.Changes = slices.DeleteFunc(changes.Changes, func(c diff.Change) bool { return c.Class == diff.Added || c.Class == diff.Gone })
		}
		if len(changes.Changes) > 0 {
			at.Changes = s.changeList(changes)
			steps = append(steps, at)
		}
	}
	return steps
}

// batches cuts runs, in the order of time, wherever the day changes or a column comes again.
func batches(runs []*results.Run) [][]*results.Run {
	var all [][]*results.Run
	for _, run := range slices.SortedStableFunc(slices.Values(runs), byStart) {
		apart := func(other *results.Run) bool {
			return other.Column() == run.Column() || date(other.Started) != date(run.Started)
		}
		if len(all) == 0 || slices.ContainsFunc(all[len(all)-1], apart) {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], run)
	}
	return all
}
