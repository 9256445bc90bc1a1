package subgroup

import (
	"testing"

	"pgregory.net/rapid"
)

func TestTeamsOfAcceptsAnyMappingAndNoticesOneWrongReport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items, most := rapid.Uint32Range(2, 40).Draw(t, "items"), rapid.Uint32Range(1, 16).Draw(t, "most")
		var group []place
		for item := range items {
			group = append(group, place{item / most, item % most, min(most, items-item/most*most), most, (items + most - 1) / most})
		}
		group = rapid.Permutation(group).Draw(t, "mapping")
		teams, err := teamsOf(group)
		if err != nil {
			t.Fatal(err)
		}
		for item, p := range group {
			if teams[p.Team][p.Lane] != item {
				t.Fatalf("item %d is not at %+v", item, p)
			}
		}

		p := &group[rapid.Uint32Range(0, items-1).Draw(t, "item")]
		field := []*uint32{&p.Team, &p.Lane, &p.Size, &p.Most, &p.Teams}[rapid.IntRange(0, 4).Draw(t, "field")]
		*field ^= rapid.Uint32Min(1).Draw(t, "damage")
		if _, err := teamsOf(group); err == nil {
			t.Fatalf("accepted %+v", group)
		}
	})
}
