// Package textfile reads the text files that people save, whatever their editor made of them.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes bounds one file.
const MaxBytes = 4 << 20

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read returns a file as UTF-8 with "\n" line ends.
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return "", err
	}
	return Decode(path, data)
}

// Decode is Read for bytes at hand. The name appears in errors.
func Decode(name string, data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", fmt.Errorf("%s: larger than the limit of %d MiB", name, MaxBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if zero := bytes.IndexByte(text, 0); zero >= 0 {
		text, err = text[:zero], encoding.ErrInvalidUTF8
	}
	if err != nil {
		return "", fmt.Errorf("%s:%d: not UTF-8 text; save the file as UTF-8", name, 1+bytes.Count(text, []byte("\n")))
	}
	return lineEnds.Replace(string(text)), nil
}
