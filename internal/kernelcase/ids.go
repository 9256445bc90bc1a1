package kernelcase

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/clconform/clconform/results"
)

var oddInName = regexp.MustCompile(`[^\pL\pN._+-]+`)

// IDs returns the spec ID of each file: case/NAME, where NAME is the file's name without its extension, or its
// folder's if it is called "case". Files of one name get their folder's name in front, and if need be a number behind.
func IDs(files []string) []string {
	names, folders, count := make([]string, len(files)), make([]string, len(files)), map[string]int{}
	for i, file := range files {
		stem := strings.TrimSuffix(absolute(file), filepath.Ext(file))
		if filepath.Base(stem) == "case" {
			stem = filepath.Dir(stem)
		}
		names[i], folders[i] = filepath.Base(stem), filepath.Base(filepath.Dir(stem))
		count[names[i]]++
	}
	ids, taken := make([]string, len(files)), map[string]bool{}
	for i, name := range names {
		if count[name] > 1 {
			name = folders[i] + "-" + name
		}
		ids[i] = unique(results.CaseSuite+"/"+oddInName.ReplaceAllString(name, "_"), taken)
	}
	return ids
}

// unique takes the name, or the name with the first free number.
func unique(name string, taken map[string]bool) string {
	free := name
	for n := 2; taken[free]; n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	taken[free] = true
	return free
}
