package results

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
)

const digestBytes = 3

// KeySet remembers which subcases passed, in four characters each: the first bytes of the key's SHA-256,
// sorted, in base64. Spelt out, the keys of a run would outweigh everything else in its file.
type KeySet struct {
	digests []uint32
}

func digest(key string) uint32 {
	sum := sha256.Sum256([]byte(key))
	return fromBytes(sum[:])
}

func fromBytes(b []byte) uint32 { return uint32(b[0])<<16 | uint32(b[1])<<8 | uint32(b[2]) }

// Keys returns the set of those keys.
func Keys(keys ...string) KeySet {
	var set KeySet
	for _, key := range keys {
		set.digests = append(set.digests, digest(key))
	}
	slices.Sort(set.digests)
	set.digests = slices.Compact(set.digests)
	return set
}

// Has reports whether the key is in the set.
func (s KeySet) Has(key string) bool {
	_, found := slices.BinarySearch(s.digests, digest(key))
	return found
}

// CountNotIn returns how many keys the other set lacks.
func (s KeySet) CountNotIn(other KeySet) int {
	count := 0
	for _, d := range s.digests {
		if _, found := slices.BinarySearch(other.digests, d); !found {
			count++
		}
	}
	return count
}

// Len returns the number of keys.
func (s KeySet) Len() int { return len(s.digests) }

// IsZero lets an empty set be left out of a file.
func (s KeySet) IsZero() bool { return len(s.digests) == 0 }

// MarshalText implements encoding.TextMarshaler.
func (s KeySet) MarshalText() ([]byte, error) {
	raw := make([]byte, 0, digestBytes*len(s.digests))
	for _, d := range s.digests {
		raw = append(raw, byte(d>>16), byte(d>>8), byte(d))
	}
	return base64.StdEncoding.AppendEncode(nil, raw), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *KeySet) UnmarshalText(text []byte) error {
	raw, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil || len(raw)%digestBytes != 0 {
		return fmt.Errorf("%.20q is not a set of subcase digests", text)
	}
	s.digests = nil
	for chunk := range slices.Chunk(raw, digestBytes) {
		s.digests = append(s.digests, fromBytes(chunk))
	}
	slices.Sort(s.digests)
	return nil
}
