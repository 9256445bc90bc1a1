package family

import (
	"testing"

	. "github.com/onsi/gomega"
)

const sample = `${name} ${type} ${id 2} [${id.helper}]
/*@ type: int long double */
/*@ id=global */ global(${it})
/*@ id=local */ ${side}(${it})
/*@ id=local.helper */ help
/*@ side: left right */`

func keys(members []Member) (all []string) {
	for _, m := range members {
		all = append(all, m.Key)
	}
	return all
}

func TestHolesTakeTheChosenOrTheFirstFragment(t *testing.T) {
	g, members := NewWithT(t), parse("sample", sample).Cross("id", "type=long").Alone()

	g.Expect(keys(members)).To(Equal([]string{"id=global/type=long/alone", "id=local/type=long/alone"}))
	g.Expect(members[0].program.source).To(Equal("k0 long global(2) []\n"))
	g.Expect(members[1].program.source).To(Equal("k0 long left(2) [help]\n"))
}

func TestDoublesShareNoProgramWithOtherTypes(t *testing.T) {
	g, members := NewWithT(t), parse("sample", sample).Cross("type").Shared()

	g.Expect(members[1].program.source).To(Equal("k0 int global(2) []\nk1 long global(2) []\n"))
	g.Expect(members[2].program.source).To(Equal("k0 double global(2) []\n"))
}

func TestABystanderComesFirst(t *testing.T) {
	g, f := NewWithT(t), parse("sample", sample)
	members := f.Cross("type=int").After(f.Cross("type=long"))

	g.Expect(keys(members)).To(Equal([]string{"type=int/after/type=long"}))
	g.Expect(members[0].program.source).To(Equal("k0 long global(2) []\nk1 int global(2) []\n"))
}

func TestTheFullTierRepeatsNoVariant(t *testing.T) {
	g, f := NewWithT(t), parse("sample", sample)
	set := f.Sample("type", "id", "side").AndInFull(f.Cross("type", "id", "side"))

	g.Expect(len(set.quick)).To(BeNumerically("<", 12))
	g.Expect(append(set.quick, set.more...)).To(ConsistOf(f.Cross("type", "id", "side").quick))
}

func TestATypoInAnAxisPanics(t *testing.T) {
	g, f := NewWithT(t), parse("sample", sample)
	g.Expect(func() { f.Cross("typo") }).To(PanicWith(ContainSubstring(`no axis "typo"`)))
	g.Expect(func() { f.Cross("type=short") }).To(PanicWith(ContainSubstring("no type=short")))
}
