package subgroup

import (
	"fmt"
	"slices"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// place is what an item says of its team, as in place.cl.
type place struct{ Team, Lane, Size, Most, Teams uint32 }

// teamsOf returns the items of each team of a group, by lane. It fails unless the reports fit together: all agree on
// the number of teams and the largest size, and each team has one item for every lane below the size that they report.
func teamsOf(group []place) ([][]int, error) {
	first := group[0]
	if int(first.Teams) > len(group) {
		return nil, fmt.Errorf("%d items count %d sub-groups", len(group), first.Teams)
	}
	teams := make([][]int, first.Teams)
	for item, p := range group {
		if p.Teams != first.Teams || p.Most != first.Most {
			return nil, fmt.Errorf("item %d counts %d sub-groups of up to %d, and item 0 counts %d of up to %d", item, p.Teams, p.Most, first.Teams, first.Most)
		}
		if p.Team >= p.Teams {
			return nil, fmt.Errorf("item %d is in sub-group %d, but counts %d sub-groups", item, p.Team, p.Teams)
		}
		teams[p.Team] = append(teams[p.Team], item)
	}
	for id, team := range teams {
		if len(team) == 0 || len(team) > int(first.Most) {
			return nil, fmt.Errorf("sub-group %d has %d items, and the largest size is %d", id, len(team), first.Most)
		}
		slices.SortStableFunc(team, func(a, b int) int { return int(group[a].Lane) - int(group[b].Lane) })
		for lane, item := range team {
			if p := group[item]; int(p.Lane) != lane || int(p.Size) != len(team) {
				return nil, fmt.Errorf("item %d says it is lane %d of %d, but is lane %d of %d in sub-group %d", item, p.Lane, p.Size, lane, len(team), id)
			}
		}
	}
	return teams, nil
}

// expectTeams asserts that a group's reports fit together, and returns its teams.
func expectTeams(group []place) [][]int {
	teams, err := teamsOf(group)
	if err != nil {
		Failf(results.WrongResult, "%v", err)
	}
	return teams
}
