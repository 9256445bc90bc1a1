package matrix

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// cache is the folder of fetched builds.
//
// A conda prefix holds its own path, so it cannot be built aside and renamed into place. It counts as whole only once
// it has a marker, which is written last and removed first. The marker holds the path, so that a moved cache is
// fetched afresh.
type cache string

const marker = "clconform-fetched"

var errNotFetched = errors.New("not fetched")

// CacheFolder returns where fetched drivers are kept.
func CacheFolder() (string, error) {
	folder, err := os.UserCacheDir()
	return filepath.Join(folder, "clconform"), err
}

func openCache() (cache, error) {
	folder, err := CacheFolder()
	return cache(folder), err
}

func (c cache) path(elements ...string) string {
	return filepath.Join(append([]string{string(c)}, elements...)...)
}

func (c cache) prefix(e entry) string { return c.path("drivers", e.Package+"-"+e.Version) }
func (c cache) downloads() string     { return c.path("downloads") }

// fetchLock is held by the one process that may install. useLock is shared by all that rely on the cache.
func (c cache) fetchLock() *flock.Flock { return flock.New(c.path("fetch.lock")) }
func (c cache) useLock() *flock.Flock   { return flock.New(c.path("use.lock")) }

// hold keeps the cache from being cleared until ctx ends: a driver that loses its files would look broken.
func (c cache) hold(ctx context.Context) {
	// A cache that cannot be written to cannot be cleared either, and is still good to read.
	_ = os.MkdirAll(string(c), 0o755)
	if lock := c.useLock(); lock.RLock() == nil {
		context.AfterFunc(ctx, func() { _ = lock.Close() })
	}
}

func fetchedLibrary(e entry) (string, error) {
	c, err := openCache()
	if err != nil {
		return "", err
	}
	if home, _ := os.ReadFile(filepath.Join(c.prefix(e), marker)); string(home) != c.prefix(e) {
		return "", errNotFetched
	}
	return libraryAt(c.prefix(e))
}

func removePrefix(prefix string) error {
	if err := os.Remove(filepath.Join(prefix, marker)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.RemoveAll(prefix)
}

// ClearCache removes every fetched driver, and returns the size of their files in megabytes.
func ClearCache() (int64, error) {
	c, err := openCache()
	if err != nil || !exists(string(c)) {
		return 0, err
	}
	lock := c.useLock()
	defer lock.Close()
	if free, err := lock.TryLock(); err != nil {
		return 0, err
	} else if !free {
		return 0, fmt.Errorf("another clconform is using the drivers in %s; try again when it has finished", c)
	}
	size := megabytesIn(c.path("drivers")) + megabytesIn(c.downloads())
	prefixes, _ := os.ReadDir(c.path("drivers"))
	for _, prefix := range prefixes {
		if prefix.IsDir() {
			err = errors.Join(err, removePrefix(c.path("drivers", prefix.Name())))
		}
	}
	return size, errors.Join(err, os.RemoveAll(c.downloads()))
}

func megabytesIn(folder string) int64 {
	var bytes int64
	_ = filepath.WalkDir(folder, func(_ string, file fs.DirEntry, err error) error {
		if err == nil && file.Type().IsRegular() {
			if info, err := file.Info(); err == nil {
				bytes += info.Size()
			}
		}
		return nil
	})
	return bytes / 1e6
}
