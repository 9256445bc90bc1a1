package results

// Output is a buffer, or the printed text, that a subcase of a user's case left. Triage compares them across drivers.
type Output struct {
	Subcase string `json:"subcase"`
	Label   string `json:"label"`
	// Digest is a hash of all the bytes. Bytes is left out where they are too many.
	Digest string `json:"digest"`
	Bytes  []byte `json:"bytes,omitempty"`
}
