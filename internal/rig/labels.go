package rig

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/types"

	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

const (
	idKey         = "id:"
	suiteKey      = "suite:"
	needsKey      = "needs:"
	platformLabel = "platform-level"
)

// ID gives the last part of a spec's ID. The parts before it are the suite, which is the spec's folder,
// and the texts of the containers around it.
func ID(name string) ginkgo.Labels { return ginkgo.Label(idKey + name) }

// InSuite names the suite of specs that are not declared in a folder of suites/.
func InSuite(name string) ginkgo.Labels { return ginkgo.Label(suiteKey + name) }

// PlatformLevel marks a spec that does not use Dev, so that it also runs on a platform without devices.
var PlatformLevel = ginkgo.Label(platformLabel)

// Heavy starts a long spec early, so that it does not finish alone.
const Heavy = ginkgo.SpecPriority(1)

var requirements = map[string]func(*Device) bool{}

// Requirement returns a label that skips a spec unless the device meets it. Package needs has the usual ones.
// The name completes "the device does not claim ...", must be unique, and cannot hold &|!,()/.
func Requirement(name string, met func(*Device) bool) ginkgo.Labels {
	requirements[name] = met
	return ginkgo.Label(needsKey + name)
}

// Listing describes the spec of a Ginkgo report.
func Listing(report types.SpecReport) wire.Listing {
	suite := path.Base(path.Dir(filepath.ToSlash(report.LeafNodeLocation.FileName)))
	var name, link string
	labels := slices.Concat(append(slices.Clone(report.ContainerHierarchyLabels), report.LeafNodeLabels)...)
	for _, label := range labels {
		if value, ok := strings.CutPrefix(label, idKey); ok {
			name = value
		} else if value, ok := strings.CutPrefix(label, suiteKey); ok {
			suite = value
		} else if value, ok := rule.Link(label); ok {
			link = value
		}
	}
	id := strings.Join(slices.Concat([]string{suite}, report.ContainerHierarchyTexts, []string{name}), "/")
	return wire.Listing{
		About:         results.About{ID: id, Title: report.LeafNodeText, Rule: link},
		PlatformLevel: slices.Contains(labels, platformLabel),
	}
}

// LabelFilter returns a Ginkgo filter that lets those specs through, and few others.
func LabelFilter(ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = path.Base(id)
	}
	return idKey + " containsAny {" + strings.Join(names, ", ") + "}"
}

func checkRequirements(labels []string) {
	if Dev.ID == 0 && !slices.Contains(labels, platformLabel) {
		skip(results.NotClaimed, "the platform has no device")
	}
	for _, label := range labels {
		if name, ok := strings.CutPrefix(label, needsKey); ok && !requirements[name](Dev) {
			Unsupported(name)
		}
	}
}
