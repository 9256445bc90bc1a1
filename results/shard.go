package results

import (
	"fmt"
	"strconv"
	"strings"
)

const maxShards = 4096

// Shard is part Index, counted from 1, of Count. The zero value is the whole.
type Shard struct {
	Index, Count int
}

// Holds reports whether the spec belongs to this shard. It depends on the ID alone.
func (s Shard) Holds(id string) bool {
	return s.Count == 0 || int(digest(id))%s.Count == s.Index-1
}

func (s Shard) String() string {
	if s.Count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Index, s.Count)
}

// MarshalText implements encoding.TextMarshaler.
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "I/N".
func (s *Shard) UnmarshalText(text []byte) error {
	left, right, _ := strings.Cut(string(text), "/")
	index, indexErr := strconv.Atoi(left)
	count, countErr := strconv.Atoi(right)
	if indexErr != nil || countErr != nil || index < 1 || index > count || count > maxShards {
		return fmt.Errorf("shard %q is not I/N with 1 <= I <= N <= %d", text, maxShards)
	}
	*s = Shard{Index: index, Count: count}
	return nil
}
