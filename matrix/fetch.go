package matrix

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	lockRetry     = 200 * time.Millisecond
	progressEvery = 10 * time.Second
)

func (e entry) needsFetch() bool {
	if e.Source != CondaForge {
		return false
	}
	_, err := fetchedLibrary(e)
	return err != nil
}

// fetchMissing installs the conda-forge builds that the cache lacks, and returns each entry's failure.
// An entry for the latest version is replaced by one for the version that this turns out to be.
func fetchMissing(ctx context.Context, entries []entry, progress io.Writer) []error {
	failures := make([]error, len(entries))
	if !slices.ContainsFunc(entries, func(e entry) bool { return e.Source == CondaForge }) {
		return failures
	}
	c, err := openCache()
	if err == nil {
		c.hold(ctx)
	}
	if !slices.ContainsFunc(entries, entry.needsFetch) {
		return failures
	}
	f := fetcher{cache: c, progress: progress}
	if err == nil {
		f.conda, err = findConda(c.downloads())
	}
	if err == nil {
		err = f.whileLocked(ctx, func() { f.fetchAll(ctx, entries, failures) })
	}
	for i, e := range entries {
		if err != nil && e.needsFetch() {
			failures[i] = fmt.Errorf("cannot fetch %s %s: %w", e.Package, e.Version, err)
		}
	}
	return failures
}

type fetcher struct {
	cache    cache
	conda    conda
	progress io.Writer
}

// whileLocked runs fetch alone, with a folder for downloads that nothing is left in before or after.
func (f fetcher) whileLocked(ctx context.Context, fetch func()) error {
	lock := f.cache.fetchLock()
	defer lock.Close()
	locked, err := lock.TryLock()
	if err == nil && !locked {
		fmt.Fprintln(f.progress, "Waiting for another clconform to finish fetching")
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	if err != nil {
		return err
	}
	if err := os.RemoveAll(f.cache.downloads()); err != nil {
		return err
	}
	defer os.RemoveAll(f.cache.downloads())
	fetch()
	return nil
}

func (f fetcher) fetchAll(ctx context.Context, entries []entry, failures []error) {
	var missing []entry
	var megabytes int64
	for i, e := range entries {
		if e.Source == CondaForge && e.Version == latest {
			entries[i], failures[i] = f.pinLatest(ctx, e)
		}
		if e = entries[i]; failures[i] == nil && e.needsFetch() && !slices.ContainsFunc(missing, e.sameBuild) {
			missing, megabytes = append(missing, e), megabytes+int64(e.Megabytes)
		}
	}
	if len(missing) > 0 {
		fmt.Fprintf(f.progress, "Fetching from conda-forge with %s into %s%s\n", filepath.Base(f.conda.program), f.cache, diskCost(megabytes))
	}
	for n, build := range missing {
		err := ctx.Err()
		if err == nil {
			err = f.fetch(ctx, build, fmt.Sprintf("[%d/%d] %s", n+1, len(missing), build.Plain.Name))
		}
		for i, e := range entries {
			if err != nil && e.sameBuild(build) {
				failures[i] = fmt.Errorf("cannot fetch %s %s: %w", e.Package, e.Version, err)
			}
		}
	}
}

func (e entry) sameBuild(other entry) bool {
	return e.Source == other.Source && e.Package == other.Package && e.Version == other.Version
}

func diskCost(megabytes int64) string {
	if megabytes == 0 {
		return ""
	}
	return fmt.Sprintf(", about %d MB on disk", megabytes)
}

func (f fetcher) pinLatest(ctx context.Context, e entry) (entry, error) {
	version, err := f.conda.newest(ctx, f.cache.prefix(e), e.Package)
	if err != nil {
		return e, fmt.Errorf("cannot find the newest %s: %w", e.Package, err)
	}
	fmt.Fprintf(f.progress, "The newest %s on conda-forge is %s\n", e.Package, version)
	return e.atVersion(version), nil
}

func (f fetcher) fetch(ctx context.Context, e entry, title string) error {
	if e.NoSpaceInPath && strings.Contains(string(f.cache), " ") {
		return fmt.Errorf("it does not work in a folder with a space in its path, such as %q; set XDG_CACHE_HOME to one without", f.cache)
	}
	fmt.Fprintf(f.progress, "%s: fetching %s %s%s\n", title, e.Package, e.Version, diskCost(int64(e.Megabytes)))
	if e.Licence != "" {
		fmt.Fprintf(f.progress, "%s: comes under %s\n", title, e.Licence)
	}
	prefix, start, before := f.cache.prefix(e), time.Now(), megabytesIn(f.cache.downloads())
	done, tick := make(chan error), time.NewTicker(progressEvery)
	defer tick.Stop()
	go func() { done <- f.install(ctx, e, prefix) }()
	for {
		select {
		case <-tick.C:
			fmt.Fprintf(f.progress, "%s: %d MB downloaded and unpacked so far\n", title, megabytesIn(f.cache.downloads())-before)
		case err := <-done:
			if err != nil {
				_ = removePrefix(prefix) // only to free the space: without its marker it is never used
				return err
			}
			fmt.Fprintf(f.progress, "%s: ready, %d MB in %s\n", title, megabytesIn(prefix), time.Since(start).Round(time.Second))
			return nil
		}
	}
}

func (f fetcher) install(ctx context.Context, e entry, prefix string) error {
	if err := removePrefix(prefix); err != nil {
		return err
	}
	// Not --quiet: that also silences the reason for a failure.
	if _, err := f.conda.create(ctx, prefix, e.Package+"=="+e.Version); err != nil {
		return err
	}
	if _, err := libraryAt(prefix); err != nil {
		return fmt.Errorf("the package holds no usable OpenCL driver: %w", err)
	}
	return os.WriteFile(filepath.Join(prefix, marker), []byte(prefix), 0o644)
}
