package kernelcase

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/yamlfile"
)

var arraySuffix = regexp.MustCompile(`^(.*?)\s*\[(\d+)\]((?:\[\d+\])*)$`)

// typeOf reads the name of a type, perhaps with array bounds, or the fields of a struct.
func (r *reader) typeOf(n node) (*data.Type, error) {
	if n.Kind == yamlfile.Mapping {
		fields := make([]data.Field, len(n.Keys))
		for i, key := range n.Keys {
			t, err := r.typeOf(n.Items[i])
			if err != nil {
				return nil, err
			}
			fields[i] = data.Field{Name: key.Text, Type: t}
		}
		t, err := data.StructOf("", fields, false)
		return t, located(n, err)
	}
	if n.Kind != yamlfile.Scalar {
		return nil, n.Errorf("expected the name of a type, or fields with their types, found %s", n.Kind)
	}
	if match := arraySuffix.FindStringSubmatch(n.Text); match != nil && len(n.Text) < 256 {
		n.Text = match[1] + match[3]
		elem, err := r.typeOf(n)
		if err != nil {
			return nil, err
		}
		count, _ := strconv.Atoi(match[2])
		t, err := data.ArrayOf(elem, count)
		return t, located(n, err)
	}
	switch t, declared := r.outline.Type(n.Text); {
	case t != nil:
		return t, nil
	case declared:
		return nil, n.Errorf("the layout of %s cannot be read from the source; give its fields, as in {pos: float4, id: int}, or its bytes as uchar", n.Text)
	}
	return nil, located(n, nearest.Unknown("type", n.Text, r.outline.TypeNames()))
}

// generatorFile is the alternative to a list of values.
type generatorFile struct {
	Count *int   `yaml:"count"`
	File  string `yaml:"file"`
	Fill  node   `yaml:"fill"`
	Range *struct {
		From string `yaml:"from"`
		Step string `yaml:"step"`
	} `yaml:"range"`
	Random *struct {
		Seed uint64 `yaml:"seed,required"`
		Min  string `yaml:"min"`
		Max  string `yaml:"max"`
	} `yaml:"random"`
}

// values reads a list, a generator or a file. A generator without a count makes count values.
func (r *reader) values(t *data.Type, n node, count int) (data.Expectation, error) {
	switch n.Kind {
	case yamlfile.List:
		return r.list(t, n)
	case yamlfile.Mapping:
		return r.generate(t, n, count)
	}
	return data.Expectation{}, n.Errorf("expected a list, as in [1, 2], or a generator, as in {count: 64, fill: 0}, found %s", n.Kind)
}

func (r *reader) generate(t *data.Type, n node, count int) (made data.Expectation, err error) {
	var file generatorFile
	if err := n.Decode(&file); err != nil {
		return made, err
	}
	if len(slices.DeleteFunc([]string{"file", "fill", "range", "random"}, func(key string) bool { return !given(n.Key(key)) })) != 1 {
		return made, n.Errorf("a generator has exactly one of file, fill, range and random")
	}
	if file.File != "" {
		made.Array, err = r.file(t, file, n.Key("file"))
		return made, err
	}
	if file.Count != nil {
		count = *file.Count
	} else if count == 0 {
		return made, n.Errorf("%q is missing", "count")
	}
	if made.Array, err = r.allocate(t, count, n.Key("count")); err != nil {
		return made, err
	}
	switch {
	case file.Range != nil:
		return made, located(n.Key("range"), made.Ramp(cmp.Or(file.Range.From, "0"), cmp.Or(file.Range.Step, "1")))
	case file.Random != nil:
		return made, located(n.Key("random"), made.Randomize(file.Random.Seed, file.Random.Min, file.Random.Max))
	}
	return made, r.fill(&made, file.Fill)
}

func (r *reader) file(t *data.Type, file generatorFile, at node) (data.Array, error) {
	array, err := data.ReadFile(beside(r.folder, file.File), t)
	switch {
	case err != nil:
		return array, located(at, err)
	case file.Count != nil && *file.Count != array.Len():
		return array, at.Errorf("%s holds %d values of %s, and count says %d", file.File, array.Len(), t, *file.Count)
	}
	return array, r.spend(len(array.Bytes), at)
}

// fill repeats one number in every scalar, or one value, or a list of values.
func (r *reader) fill(made *data.Expectation, pattern node) error {
	items := []node{pattern}
	switch pattern.Kind {
	case yamlfile.Scalar:
		items = slices.Repeat(items, len(made.Type.Slots))
	case yamlfile.List:
		items = pattern.Items
	}
	pattern.Items = items
	unit, err := r.list(made.Type, pattern)
	if err != nil {
		return err
	}
	made.Repeat(unit.Array)
	if unit.Unchecked != nil {
		made.Unchecked = slices.Repeat(unit.Unchecked, made.Len()/unit.Len()+1)[:made.Scalars()]
	}
	return nil
}

// list reads whole values, or all their scalars in a row.
func (r *reader) list(t *data.Type, n node) (read data.Expectation, err error) {
	each, count := len(t.Slots), len(n.Items)
	flat := !slices.ContainsFunc(n.Items, func(item node) bool { return item.Kind == yamlfile.List || item.Kind == yamlfile.Mapping })
	if flat {
		if count%each != 0 {
			return read, n.Errorf("%d numbers are not whole values of %s, at %d each", count, t, each)
		}
		count /= each
	}
	if read.Array, err = r.allocate(t, count, n); err != nil {
		return read, err
	}
	w := scalarWriter{into: &read}
	for _, item := range n.Items {
		if flat {
			err = w.scalar(item)
		} else {
			err = w.value(t, item)
		}
		if err != nil {
			return read, err
		}
	}
	return read, nil
}

// scalarWriter fills an array from its start.
type scalarWriter struct {
	into *data.Expectation
	next int
}

func (w *scalarWriter) skip(scalars int) {
	for range scalars {
		w.into.Uncheck(w.next)
		w.next++
	}
}

func (w *scalarWriter) scalar(n node) error {
	if !given(n) {
		w.skip(1)
		return nil
	}
	scalar, _ := w.into.At(w.next)
	if n.Kind != yamlfile.Scalar {
		return n.Errorf("expected one %s, found %s", scalar.Name, n.Kind)
	}
	bits, err := scalar.Parse(n.Text)
	w.into.Set(w.next, bits)
	w.next++
	return located(n, err)
}

func (w *scalarWriter) value(t *data.Type, n node) error {
	parts := t.Fields
	if t.Elem != nil {
		parts = slices.Repeat([]data.Field{{Type: t.Elem}}, t.Count)
	}
	switch {
	case !given(n):
		w.skip(len(t.Slots))
		return nil
	case t.IsScalar():
		return w.scalar(n)
	case n.Kind == yamlfile.Mapping && t.Fields != nil:
		return w.fields(t, n)
	case n.Kind != yamlfile.List || len(n.Items) != len(parts):
		return n.Errorf("expected a list of %d for one %s", len(parts), t)
	}
	for i, part := range parts {
		if err := w.value(part.Type, n.Items[i]); err != nil {
			return err
		}
	}
	return nil
}

func (w *scalarWriter) fields(t *data.Type, n node) error {
	names := make([]string, len(t.Fields))
	for i, field := range t.Fields {
		names[i] = field.Name
	}
	for _, key := range n.Keys {
		if !slices.Contains(names, key.Text) {
			return located(key, nearest.Unknown("field", key.Text, names))
		}
	}
	for _, field := range t.Fields {
		if err := w.value(field.Type, n.Key(field.Name)); err != nil {
			return err
		}
	}
	return nil
}
