package data

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

const npyMagic = "\x93NUMPY"

// maxNpyHeader is the most that NumPy's first format allows, and far more than a plain array needs.
const maxNpyHeader = 1 << 16

// ReadFile reads values from a NumPy .npy file or, under any other name, from a copy of a buffer's bytes.
func ReadFile(path string, t *Type) (Array, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Array{}, err
	case !info.Mode().IsRegular():
		return Array{}, fmt.Errorf("%s is not a plain file", path)
	case info.Size() > MaxBytes+maxNpyHeader:
		return Array{}, fmt.Errorf("%s is larger than the limit of %d MiB", path, MaxBytes>>20)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return Array{}, err
	}
	decode := FromBytes
	if strings.EqualFold(filepath.Ext(path), ".npy") || bytes.HasPrefix(content, []byte(npyMagic)) {
		decode = fromNpy
	}
	array, err := decode(content, t)
	if err != nil {
		return Array{}, fmt.Errorf("%s: %w", path, err)
	}
	return array, nil
}

// FromBytes reads memory as values of a type.
func FromBytes(content []byte, t *Type) (Array, error) {
	if len(content) == 0 || len(content)%t.Size != 0 {
		return Array{}, fmt.Errorf("%d bytes are not one or more whole values of %s, at %d bytes each", len(content), t, t.Size)
	}
	return Array{t, content}, nil
}

type npyHeader struct {
	scalar Scalar
	shape  []int
}

func fromNpy(content []byte, t *Type) (Array, error) {
	text, body, err := splitNpy(content)
	if err != nil {
		return Array{}, err
	}
	header, err := parseNpyHeader(text, len(body))
	if err != nil {
		return Array{}, err
	}
	if want, uniform := t.Uniform(); !uniform || !want.Resembles(header.scalar) {
		return Array{}, fmt.Errorf("holds %s values, not %s; convert them with astype, or change the type", header.scalar.Name, t)
	}
	// Rows of three are spread over the four places that a vector of three takes. Rows of four already are.
	each := len(t.Slots)
	if len(header.shape) > 1 && header.shape[len(header.shape)-1]*header.scalar.Size == t.Size || each*header.scalar.Size == t.Size {
		return FromBytes(body, t)
	}
	flat := Array{header.scalar.Type(), body}
	if flat.Len()%each != 0 {
		return Array{}, fmt.Errorf("%d numbers are not whole values of %s, at %d each", flat.Len(), t, each)
	}
	array, err := New(t, flat.Len()/each)
	if err != nil {
		return Array{}, err
	}
	for i := range flat.Len() {
		_, bits := flat.At(i)
		array.Set(i, bits)
	}
	return array, nil
}

func splitNpy(content []byte) (header string, body []byte, err error) {
	rest, ok := bytes.CutPrefix(content, []byte(npyMagic))
	if !ok || len(rest) < 6 {
		return "", nil, errors.New("not a NumPy .npy file")
	}
	length, start := uint64(binary.LittleEndian.Uint16(rest[2:])), uint64(4)
	if rest[0] > 1 {
		length, start = uint64(binary.LittleEndian.Uint32(rest[2:])), 6
	}
	if start+length > uint64(len(rest)) {
		return "", nil, errors.New("the file is cut short")
	}
	return string(rest[start : start+length]), rest[start+length:], nil
}

func parseNpyHeader(text string, bodyBytes int) (header npyHeader, err error) {
	descr := regexp.MustCompile(`'descr':\s*'([<>|=])([a-zA-Z])(\d+)'`).FindStringSubmatch(text)
	shape := regexp.MustCompile(`'shape':\s*\(([\d,\s]*)\)`).FindStringSubmatch(text)
	if descr == nil || shape == nil {
		return header, errors.New("not an array of plain numbers; save a structured array as raw bytes, with tofile")
	}
	size, _ := strconv.Atoi(descr[3])
	var known bool
	if header.scalar, known = scalarOf(Class(descr[2][0]), size); !known || descr[1] == ">" {
		return header, fmt.Errorf("the dtype %.12s is not a little-endian integer or float", descr[1]+descr[2]+descr[3])
	}
	promised := float64(size)
	for extent := range strings.FieldsSeq(strings.ReplaceAll(shape[1], ",", " ")) {
		n, _ := strconv.Atoi(extent)
		header.shape, promised = append(header.shape, n), promised*float64(n)
	}
	switch {
	case promised != float64(bodyBytes):
		return header, fmt.Errorf("its header promises %.0f bytes of data, and it has %d", promised, bodyBytes)
	case len(header.shape) > 1 && regexp.MustCompile(`'fortran_order':\s*True`).MatchString(text):
		return header, errors.New("saved in Fortran order; save it flattened, with ravel, in the order that the kernel reads")
	}
	return header, nil
}
