// Package grid turns results into a static site.
//
// The newest run of each device becomes a column, and a build's variants are folded into its plain column. Each page
// has a small view type, filled in here and laid out by a file in templates/. The pages hold all their content, and
// assets/grid.js only narrows it down. Text from results reaches a page through html/template alone.
package grid

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

// Content is what a site is made from.
type Content struct {
	// Runs are in the order of results.SortRuns. The earlier runs of a column make its history.
	Runs   []*results.Run
	Quirks quirks.Catalogue
	// Reproducer returns a quirk's stored reproducer, or nil.
	Reproducer func(quirk string) (*recorded.Reproducer, error)
	// ErrorCodes gives the number of each name, so that a search finds either.
	ErrorCodes map[string]int
	// Current, if not nil, heads the front page.
	Current *Current
}

// Current is the run that has just ended.
type Current struct {
	Runs     []*results.Run
	Findings []baseline.Finding
}

// Open reads the results in those files and folders, or with none the recorded results.
func Open(paths ...string) (Content, error) {
	catalogue, err := quirks.BuiltIn()
	if err != nil {
		return Content{}, err
	}
	content := Content{Quirks: catalogue, Reproducer: recorded.ReproducerOf}
	if len(paths) == 0 {
		content.Runs, err = recorded.Runs()
	} else {
		content.Runs, err = results.Load(paths...)
	}
	if err == nil && len(content.Runs) == 0 {
		err = errors.New("this build carries no recorded results: name a folder of result files")
	}
	return content, err
}

// Write puts the site into dir, and returns the absolute path of its front page.
func Write(ctx context.Context, dir string, content Content) (string, error) {
	return publish(ctx, dir, func() (Content, error) { return content, nil })
}

// Refresh writes the site of the results that lie in dir, headed by content.Current. It reads them only when it has
// the folder to itself, so the last of several runs shows them all. It passes unreadable files to skip, and goes on.
func Refresh(ctx context.Context, dir string, content Content, skip func(error)) (string, error) {
	return publish(ctx, dir, func() (_ Content, err error) {
		content.Runs, err = recentRuns(dir, content.Current.Runs, skip)
		return content, err
	})
}

func publish(ctx context.Context, dir string, read func() (Content, error)) (string, error) {
	out, err := lockFolder(ctx, dir)
	if err != nil {
		return "", fmt.Errorf("cannot write the grid to %s: %w", dir, err)
	}
	defer out.unlock()
	content, err := read()
	if err == nil {
		err = out.replace(newSite(content).files())
	}
	if err != nil {
		return "", fmt.Errorf("cannot write the grid to %s: %w", dir, err)
	}
	return filepath.Abs(filepath.Join(dir, frontPage))
}
