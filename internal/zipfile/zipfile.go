// Package zipfile packs files so that the same files always give the same bytes.
package zipfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"time"
)

var modified = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// Pack returns an archive of the files, which are keyed by their paths in it.
func Pack(files map[string][]byte, comment string) ([]byte, error) {
	var out bytes.Buffer
	packer := zip.NewWriter(&out)
	if err := packer.SetComment(comment); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := packer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	err := packer.Close()
	return out.Bytes(), err
}
