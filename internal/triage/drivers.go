package triage

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/matrix"
)

const oclgrind = "oclgrind"

// lineup is who is asked.
type lineup struct {
	drivers []matrix.Driver
	// witness is Oclgrind. If it is nil, noWitness says why.
	witness   *matrix.Driver
	noWitness string
	// unavailable were asked for and could not be had.
	unavailable []matrix.Unavailable
	// others are the matrix's builds that do not take part.
	others []matrix.Build
	// atHand holds the values of --driver for those that take part unasked.
	atHand []string
}

func isOclgrind(driver matrix.Driver) bool {
	return driver.Name == oclgrind || strings.Contains(strings.ToLower(filepath.Base(driver.Library)), oclgrind)
}

// chooseDrivers takes the drivers that are named, or else all that are installed or fetched. Oclgrind joins unasked.
func chooseDrivers(ctx context.Context, target harness.Target, progress io.Writer) (l lineup, err error) {
	named := len(target.Drivers) > 0 || target.Matrix != ""
	if named {
		if l.drivers, l.unavailable, err = target.Resolve(ctx, progress); err != nil {
			return l, err
		}
	}
	builds, err := matrix.List(ctx, "all")
	if err != nil {
		return l, err
	}
	l.noWitness = "Oclgrind is not installed (on Debian or Ubuntu: sudo apt install oclgrind)"
	broken := slices.IndexFunc(l.unavailable, func(u matrix.Unavailable) bool { return u.Name == oclgrind })
	if broken >= 0 {
		l.noWitness = "Oclgrind cannot be used: " + l.unavailable[broken].Err.Error()
	}
	hasWitness := broken >= 0 || slices.ContainsFunc(l.drivers, isOclgrind)
	for _, build := range builds {
		switch {
		case build.Ready() && (isOclgrind(build.Driver) && !hasWitness || !isOclgrind(build.Driver) && !named):
			l.atHand = append(l.atHand, selector(build))
		case !isOclgrind(build.Driver) && !slices.ContainsFunc(l.drivers, func(d matrix.Driver) bool { return d.Name == build.Driver.Name }):
			l.others = append(l.others, build)
		}
	}
	if len(l.atHand) > 0 {
		target.Drivers, target.Matrix = l.atHand, ""
		more, _, err := target.Resolve(ctx, progress)
		if err != nil {
			return l, err
		}
		for _, driver := range more {
			driver.MayBeEmpty = true
			l.drivers = append(l.drivers, driver)
		}
	}
	if at := slices.IndexFunc(l.drivers, isOclgrind); at >= 0 {
		l.witness = new(l.drivers[at])
	}
	l.drivers = slices.DeleteFunc(l.drivers, isOclgrind)
	return l, nil
}

// selector returns the value of --driver that chooses a build.
func selector(build matrix.Build) string {
	if build.Declared {
		return build.Driver.Name
	}
	return build.Driver.Name + "=" + build.Driver.Library
}

// helpful returns the builds that would add most: other versions of those that are blamed, or else one of each
// vendor that has not been heard.
func (l lineup) helpful(blamed []Column) (advice []string) {
	vendors := map[string]bool{}
	for _, driver := range l.drivers {
		vendors[driver.Vendor] = true
	}
	for _, build := range slices.Backward(l.others) {
		sibling := slices.ContainsFunc(blamed, func(c Column) bool { return c.run.Driver.Package == build.Driver.Package })
		if sibling || len(blamed) == 0 && !vendors[build.Driver.Vendor] {
			vendors[build.Driver.Vendor] = true
			advice = append(advice, "--driver "+selector(build)+" ("+cmp.Or(build.Advice, string(build.State))+")")
		}
	}
	slices.Reverse(advice)
	return advice
}
