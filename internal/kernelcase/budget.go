package kernelcase

import (
	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/yamlfile"
)

// budget counts the bytes of a case's data.
type budget struct{ spent int }

// allocate refuses before it takes any memory.
func (b *budget) allocate(t *data.Type, count int, at yamlfile.Node) (data.Array, error) {
	array, err := data.Array{}, b.spend(min(count, MaxDataBytes+1)*t.Size, at)
	if err != nil {
		return array, err
	}
	array, err = data.New(t, count)
	return array, located(at, err)
}

func (b *budget) spend(bytes int, at yamlfile.Node) error {
	if b.spent += max(bytes, 0); b.spent > MaxDataBytes {
		return at.Errorf("the case's data is more than the limit of %d MiB", MaxDataBytes>>20)
	}
	return nil
}
