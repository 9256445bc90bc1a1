package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is the version of the result files that this release writes.
const Format = 1

// MaxFileBytes is the size past which a result file is refused.
const MaxFileBytes = 64 << 20

// Encode writes the run with one spec a line, so that a diff of two files shows what changed.
func (r *Run) Encode() ([]byte, error) {
	header, err := json.MarshalIndent(struct {
		*Run
		Specs  []Spec  `json:"specs,omitempty"`
		Trials []Trial `json:"trials,omitempty"`
	}{Run: r}, "", " ")
	if err != nil {
		return nil, err
	}
	out := bytes.NewBuffer(bytes.TrimSuffix(header, []byte("\n}")))
	if err := errors.Join(encodeLines(out, "specs", r.Specs), encodeLines(out, "trials", r.Trials)); err != nil {
		return nil, err
	}
	out.WriteString("\n}\n")
	return out.Bytes(), nil
}

func encodeLines[T Spec | Trial](out *bytes.Buffer, name string, items []T) error {
	fmt.Fprintf(out, ",\n %q: [", name)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	separator := "\n  "
	for _, item := range items {
		out.WriteString(separator)
		if err := encoder.Encode(item); err != nil {
			return err
		}
		out.Truncate(out.Len() - 1)
		separator = ",\n  "
	}
	out.WriteString("\n ]")
	return nil
}

// Decode reads and validates one result file. Its text is untrusted, and comes out Printable.
func Decode(source io.Reader) (*Run, error) {
	text := transform.NewReader(source, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxFileBytes {
		return nil, errTooLarge
	}
	var run Run
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&run)
	switch {
	case run.Format > Format:
		return nil, fmt.Errorf("format %d is newer than this clconform reads (%d): upgrade clconform", run.Format, Format)
	case err != nil:
		return nil, locate(err, data)
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return nil, fmt.Errorf("line %d: text follows the result", lineAt(data, decoder.InputOffset()))
	}
	Rewrite(&run, Printable)
	run.Sort()
	if err := run.validate(); err != nil {
		return nil, err
	}
	return &run, nil
}

var errTooLarge = fmt.Errorf("larger than the %d MiB that a result file may have", MaxFileBytes>>20)

func locate(err error, data []byte) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineAt(data, syntax.Offset), err)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %q cannot be a %s", lineAt(data, mistyped.Offset), mistyped.Field, mistyped.Value)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file is cut short")
	}
	return fmt.Errorf("not a result file: %w", err)
}

func lineAt(data []byte, offset int64) int {
	return 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n"))
}

func (r *Run) validate() error {
	switch {
	case r.Format < 1:
		return errors.New(`not a result file: it has no "format"`)
	case r.Driver.Name == "":
		return errors.New("the driver has no name")
	case r.Scope.Tier != Quick && r.Scope.Tier != Full:
		return fmt.Errorf("unknown tier %q", r.Scope.Tier)
	case r.Device != nil && r.Device.Key == "":
		return errors.New("the device has no key")
	}
	for i, spec := range r.Specs {
		if i > 0 && spec.ID == r.Specs[i-1].ID {
			return fmt.Errorf("spec %s is listed twice", spec.ID)
		}
		if err := spec.validate(); err != nil {
			return fmt.Errorf("spec %q: %w", spec.ID, err)
		}
	}
	for _, trial := range r.Trials {
		if err := trial.Spec.validate(); err != nil {
			return fmt.Errorf("trial of %q: %w", trial.Spec.ID, err)
		}
	}
	return nil
}

func (s *Spec) validate() error {
	switch {
	case s.ID == "":
		return errors.New("it has no ID")
	case !slices.Contains(Verdicts, s.Verdict):
		return fmt.Errorf("unknown verdict %q", s.Verdict)
	case s.Verdict != Error && s.Verdict.Accuses() != (len(s.Failures) > 0):
		return fmt.Errorf("the verdict %s does not fit its %d failures", s.Verdict, len(s.Failures))
	}
	for _, failure := range s.Failures {
		if failure.Kind.Impact() == "" {
			return fmt.Errorf("unknown kind of failure %q", failure.Kind)
		}
	}
	return nil
}
