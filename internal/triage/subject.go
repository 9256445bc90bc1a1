package triage

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/clconform/clconform/internal/casespec"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/results"
)

// subject is the case, spelt out.
type subject struct {
	kernelcase *kernelcase.Case
	file       string
	about      results.About
	subcases   []kernelcase.Run
	// traits joins those of all the points of a sweep.
	traits source.Traits
}

func loadSubject(path string) (*subject, error) {
	files, err := kernelcase.Find(path)
	if err != nil {
		return nil, err
	}
	if len(files) > 1 {
		return nil, fmt.Errorf("%s holds %d cases; name one, such as %s", path, len(files), files[0])
	}
	s := &subject{}
	if s.kernelcase, err = kernelcase.Load(files[0]); err != nil {
		return nil, err
	}
	s.about, s.subcases = casespec.About(kernelcase.IDs(files)[0], s.kernelcase), s.kernelcase.Runs()
	for _, run := range s.subcases {
		s.traits.Join(run.Outline.Traits)
	}
	s.file, err = filepath.Abs(files[0])
	return s, err
}

// variations are those that a right driver must answer in the same way.
func (s *subject) variations() []kernelcase.Variation {
	variations := []kernelcase.Variation{{Name: "unoptimised", Options: "-cl-opt-disable"}}
	several := slices.ContainsFunc(s.launches(), func(l kernelcase.Launch) bool { return slices.Max(l.Global) > 1 })
	if several && len(s.traits.Grouped)+len(s.traits.SubGrouped) == 0 {
		variations = append(variations, kernelcase.Variation{Name: "groups-of-1", MaxGroup: 1}, kernelcase.Variation{Name: "groups-to-32", MaxGroup: 32})
	}
	return variations
}

func (s *subject) launches() (launches []kernelcase.Launch) {
	for _, run := range s.subcases {
		launches = append(launches, run.Launches...)
	}
	return launches
}
