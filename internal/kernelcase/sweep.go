package kernelcase

import (
	"regexp"
	"slices"

	"github.com/clconform/clconform/internal/yamlfile"
)

type sweepFile struct {
	Local   []node `yaml:"local"`
	Defines node   `yaml:"defines"`
}

// readSweep crosses the values within one grid, and joins the grids of a list.
func readSweep(n node) (points []Point, err error) {
	seen := map[string]bool{}
	for _, grid := range n.AsList() {
		crossed, err := readGrid(grid)
		if err != nil {
			return nil, err
		}
		for _, point := range crossed {
			if seen[point.key("")] {
				return nil, grid.Errorf("the sweep has %s twice", point.key(""))
			}
			seen[point.key("")] = true
		}
		if points = append(points, crossed...); len(points) > MaxSweep {
			return nil, errSweepTooLarge(grid)
		}
	}
	return points, nil
}

func errSweepTooLarge(at node) error {
	return at.Errorf("the sweep has more than the limit of %d points", MaxSweep)
}

var defineValue = regexp.MustCompile(`^[^\s"'\\]+$`)

func readGrid(grid node) (points []Point, err error) {
	var file sweepFile
	if err := grid.Decode(&file); err != nil {
		return nil, err
	}
	if given(file.Defines) && file.Defines.Kind != yamlfile.Mapping {
		return nil, file.Defines.Errorf("expected macros with their values, as in {TILE: [4, 8]}")
	}
	points = []Point{{}}
	for i, name := range file.Defines.Keys {
		points, err = cross(points, file.Defines.Items[i].AsList(), name, func(point *Point, value node) error {
			if !identifier.MatchString(name.Text) || !defineValue.MatchString(value.Text) {
				return value.Errorf("a define needs a macro's name, and a value without spaces or quotes")
			}
			point.Defines = append(slices.Clone(point.Defines), name.Text+"="+value.Text)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if file.Local == nil {
		return points, nil
	}
	return cross(points, file.Local, grid.Key("local"), func(point *Point, size node) error {
		if size.Kind == yamlfile.Scalar && size.Text != "auto" {
			size.Kind, size.Items = yamlfile.List, []node{size}
		}
		return size.Decode(&point.Group)
	})
}

func cross(points []Point, values []node, at node, set func(*Point, node) error) (crossed []Point, err error) {
	switch {
	case len(values) == 0:
		return nil, at.Errorf("a sweep needs at least one value here")
	case len(points)*len(values) > MaxSweep:
		return nil, errSweepTooLarge(at)
	}
	for _, point := range points {
		for _, value := range values {
			next := point
			if err := set(&next, value); err != nil {
				return nil, err
			}
			crossed = append(crossed, next)
		}
	}
	return crossed, nil
}
