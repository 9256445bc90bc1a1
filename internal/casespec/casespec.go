// Package casespec turns case files into Ginkgo specs, so that they get all that the suites get from the runner.
//
// The supervisor calls List, which checks every file before any driver is loaded. Each worker calls Declare, and
// reads a file again only when its spec runs. A case is one spec, and each of its runs a subcase.
package casespec

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/onsi/ginkgo/v2"
	"golang.org/x/sync/errgroup"

	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

const (
	errorsShown = 20
	// The bytes of output that a result file keeps, of one case and of all.
	keptOfOne = 4 << 20
	keptOfAll = 16 << 20
)

// List returns the specs of the files and folders, sorted by ID, and tells the workers where they are.
// A file that only uses something unsupported is listed: its spec says what, and does not keep the others from running.
func List(paths []string, settings *wire.Settings) ([]wire.Listing, error) {
	files, err := kernelcase.Find(paths...)
	if err != nil {
		return nil, err
	}
	listings, errs := make([]wire.Listing, len(files)), make([]error, len(files))
	settings.Cases = make([]string, len(files))
	var group errgroup.Group
	group.SetLimit(min(runtime.NumCPU(), 4)) // each may hold a case's data
	for i, id := range kernelcase.IDs(files) {
		group.Go(func() error {
			settings.Cases[i], errs[i] = filepath.Abs(files[i])
			listings[i].ID = id
			if c, err := kernelcase.Load(files[i]); err == nil {
				listings[i].About = About(id, c)
			} else if !errors.Is(err, kernelcase.ErrUnsupported) {
				errs[i] = err
			}
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs, in the order of the files
	if errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil }); len(errs) > errorsShown {
		errs = append(errs[:errorsShown], fmt.Errorf("and %d more files", len(errs)-errorsShown))
	}
	slices.SortFunc(listings, func(a, b wire.Listing) int { return strings.Compare(a.ID, b.ID) })
	return listings, errors.Join(errs...)
}

// About describes a case as a spec.
func About(id string, c *kernelcase.Case) results.About {
	return results.About{ID: id, Title: results.Printable(cmp.Or(c.Title, path.Base(id))), Fingerprint: c.Fingerprint()}
}

// Declare adds the wanted specs of the cases to Ginkgo's tree.
func Declare(settings wire.Settings, wanted []string) {
	variations := append([]kernelcase.Variation{{}}, settings.Variations...)
	wanted = slices.Sorted(slices.Values(wanted))
	for i, id := range kernelcase.IDs(settings.Cases) {
		for _, variation := range variations {
			id := variation.ID(id)
			if _, found := slices.BinarySearch(wanted, id); found {
				ginkgo.It(id, rig.InSuite(results.CaseSuite), rig.ID(path.Base(id)), func() {
					runCase(settings.Cases[i], variation, min(keptOfOne, keptOfAll/len(settings.Cases)))
				})
			}
		}
	}
}

func runCase(file string, variation kernelcase.Variation, room int) {
	c, err := kernelcase.Load(file)
	if err != nil {
		rig.Abort(errors.New(strings.ReplaceAll(err.Error(), filepath.Dir(file)+string(filepath.Separator), "")))
	}
	requireDevice(c.Requires)
	runs := c.Runs()
	for _, run := range runs {
		rig.Subcase(run.Key, func() {
			(&subcase{Case: c, run: variation.Apply(run), source: variation.Source(c), observe: variation.Observe, room: room / len(runs)}).do()
		})
	}
}
