package yamlfile

import (
	"encoding"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/nearest"
)

// Unmarshaler is a type that reads itself from a Node. Its errors should come from Node.Errorf.
type Unmarshaler interface {
	UnmarshalNode(Node) error
}

// Decode fills the value that into points to.
//
// A struct takes the keys that its fields are tagged with, as in `yaml:"title"`, `yaml:"title,required"` or
// `yaml:",inline"`, and refuses any other. A string takes any scalar as written. Numbers, booleans, pointers, slices,
// maps with string keys, Node, Unmarshaler and encoding.TextUnmarshaler work as expected. A key with an empty value
// is as good as missing; a list may hold null only where its items are pointers, Nodes or Unmarshalers.
//
// The YAML library's own decoder is not used because it reads `version: 6.0` into a string as "6".
func (n Node) Decode(into any) error {
	return n.decode(reflect.ValueOf(into).Elem())
}

func (n Node) decode(v reflect.Value) error {
	switch target := v.Addr().Interface().(type) {
	case *Node:
		*target = n
		return nil
	case Unmarshaler:
		return target.UnmarshalNode(n)
	case encoding.TextUnmarshaler:
		if err := n.expect(Scalar); err != nil {
			return err
		}
		if err := target.UnmarshalText([]byte(n.Text)); err != nil {
			return n.Errorf("%w", err)
		}
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer:
		if n.Kind == Null {
			return nil
		}
		v.Set(reflect.New(v.Type().Elem()))
		return n.decode(v.Elem())
	case reflect.Struct:
		return n.decodeStruct(v)
	case reflect.Map:
		return n.decodeMap(v)
	case reflect.Slice:
		return n.decodeSlice(v)
	default:
		return n.decodeScalar(v)
	}
}

func (n Node) expect(kind Kind) error {
	if n.Kind != kind {
		return n.Errorf("expected %s, found %s", kind, n.Kind)
	}
	return nil
}

type field struct {
	value    reflect.Value
	required bool
}

func fieldsOf(v reflect.Value) (keys []string, fields []field) {
	for declared, value := range v.Fields() {
		tag := strings.Split(declared.Tag.Get("yaml"), ",")
		if slices.Contains(tag[1:], "inline") {
			innerKeys, inner := fieldsOf(value)
			keys, fields = append(keys, innerKeys...), append(fields, inner...)
		} else if tag[0] != "" && tag[0] != "-" {
			keys, fields = append(keys, tag[0]), append(fields, field{value, slices.Contains(tag[1:], "required")})
		}
	}
	return keys, fields
}

func (n Node) decodeStruct(v reflect.Value) error {
	if err := n.expect(Mapping); err != nil {
		return err
	}
	keys, fields := fieldsOf(v)
	for i, key := range n.Keys {
		known := slices.Index(keys, key.Text)
		if known < 0 {
			return key.Errorf("%w", nearest.Unknown("key", key.Text, keys))
		}
		if n.Items[i].Kind == Null {
			continue
		}
		if err := n.Items[i].decode(fields[known].value); err != nil {
			return err
		}
	}
	for i, key := range keys {
		if value := n.Key(key); fields[i].required && (value.Kind == Absent || value.Kind == Null) {
			return value.Errorf("%q is missing", key)
		}
	}
	return nil
}

func (n Node) decodeMap(v reflect.Value) error {
	if err := n.expect(Mapping); err != nil {
		return err
	}
	v.Set(reflect.MakeMapWithSize(v.Type(), len(n.Keys)))
	for i := range n.Keys {
		key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		if err := n.Keys[i].decode(key); err != nil {
			return err
		}
		if err := n.Items[i].decode(item); err != nil {
			return err
		}
		v.SetMapIndex(key, item)
	}
	return nil
}

func (n Node) decodeSlice(v reflect.Value) error {
	if n.Kind != List {
		return n.Errorf("expected a list, as in [a, b], found %s", n.Kind)
	}
	v.Set(reflect.MakeSlice(v.Type(), len(n.Items), len(n.Items)))
	for i, item := range n.Items {
		if err := item.decode(v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (n Node) decodeScalar(v reflect.Value) error {
	if err := n.expect(Scalar); err != nil {
		return err
	}
	switch {
	case v.Kind() == reflect.String:
		v.SetString(n.Text)
	case v.Kind() == reflect.Bool:
		truth, ok := map[string]bool{"true": true, "yes": true, "false": false, "no": false}[strings.ToLower(n.Text)]
		if !ok {
			return n.Errorf("expected true or false, found %.40q", n.Text)
		}
		v.SetBool(truth)
	case v.CanInt():
		number, err := strconv.ParseInt(n.Text, n.base(), v.Type().Bits())
		v.SetInt(number)
		return n.numberError(err, "a whole number", v)
	case v.CanUint():
		number, err := strconv.ParseUint(strings.TrimPrefix(n.Text, "+"), n.base(), v.Type().Bits())
		v.SetUint(number)
		return n.numberError(err, "a whole number from 0 up", v)
	case v.CanFloat():
		number, err := strconv.ParseFloat(n.Text, v.Type().Bits())
		v.SetFloat(number)
		return n.numberError(err, "a number", v)
	default:
		panic("yamlfile: cannot decode into " + v.Type().String())
	}
	return nil
}

// base keeps 010 ten, as YAML 1.2 does, and lets 0x10 and 0o10 name their own.
func (n Node) base() int {
	if strings.ContainsAny(n.Text, "xXoO") {
		return 0
	}
	return 10
}

func (n Node) numberError(err error, want string, v reflect.Value) error {
	if err == nil {
		return nil
	}
	return n.Errorf("expected %s that fits in %d bits, found %.40q", want, v.Type().Bits(), n.Text)
}
