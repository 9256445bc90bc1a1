package grid

import (
	"slices"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// currentView is the head of the front page after a run.
type currentView struct {
	Devices []tally
	// Sections hold what is new, what nothing explains, the user's cases, and what could not be tested.
	Sections []section
	// Known counts the failures that are no news and that a quirk explains. The grid below shows them.
	Known, News int
	Incomplete  bool
}

type tally struct {
	link
	Device string
	Error  string
	Shares []share
}

// section lists its first items openly, and folds the rest away.
type section struct {
	Title string
	Items []item
}

const itemsOpen = 8

// Open returns the items that show at once.
func (s section) Open() []item { return s.Items[:min(len(s.Items), itemsOpen)] }

// Folded returns the others.
func (s section) Folded() []item { return s.Items[len(s.Open()):] }

func (s *site) currentView() *currentView {
	if s.Current == nil {
		return nil
	}
	view := &currentView{}
	news, untriaged := section{Title: "New failures"}, section{Title: "Known failures that no quirk explains"}
	cases, untested := section{Title: "Your cases"}, section{Title: "Not tested, through no fault of the driver's"}
	for _, f := range s.Current.Findings {
		switch {
		case f.Standing.IsNews():
			news.Items = append(news.Items, s.findingItem(f))
		case f.Quirk == nil:
			untriaged.Items = append(untriaged.Items, s.findingItem(f))
		default:
			view.Known++
		}
	}
	tested := false
	for _, run := range s.Current.Runs {
		c := s.byColumn[run.Column()]
		view.Devices = append(view.Devices, tally{c.link(), deviceName(run), run.Error, specShares(run, len(run.Specs))})
		for i := range run.Specs {
			tested = tested || run.Specs[i].Verdict.Tested()
			switch spec := &run.Specs[i]; {
			case spec.Verdict == results.Error:
				untested.Items = append(untested.Items, c.item(whole(spec)))
			case spec.Suite() == results.CaseSuite && !spec.Verdict.Accuses():
				cases.Items = append(cases.Items, c.item(whole(spec)))
			}
		}
	}
	if len(s.Current.Findings) > 0 {
		cases.Title = "Your other cases"
	}
	view.Incomplete = len(untested.Items) > 0 || !tested ||
		slices.ContainsFunc(s.Current.Runs, func(run *results.Run) bool { return run.Error != "" || run.Interrupted })
	view.News, view.Sections = len(news.Items), []section{news, untriaged, untested, cases}
	return view
}

func (s *site) findingItem(f baseline.Finding) item {
	it := s.byColumn[f.Run.Column()].item(quirks.Evidence{Spec: f.Spec, Failures: f.Failures})
	it.Again = repeat(f.Run, f.Spec)
	if f.Quirk != nil {
		it.Quirks = []link{s.quirkLink(f.Quirk.ID)}
	}
	switch f.Standing {
	case baseline.Waived:
		it.Notes = append(it.Notes, "Waived: "+f.Waiver.Reason)
	case baseline.OtherCPU:
		it.Notes = append(it.Notes, "The baseline is of another CPU model, so the driver may not have changed.")
	}
	return it
}

func deviceName(run *results.Run) string {
	if run.Device == nil {
		return "no device"
	}
	return run.Device.Name
}
