// Command screenshot takes the README's picture of the grid, from the recorded results or from some folders.
//
//	go run ./internal/tools/screenshot -to docs/images/grid.png [DIR...]
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"github.com/clconform/clconform/internal/atomicfile"
	"github.com/clconform/clconform/internal/grid"
	"github.com/clconform/clconform/internal/grid/browser"
)

const width, height = 1360, 760

func main() {
	to := flag.String("to", "docs/images/grid.png", "the picture's file")
	flag.Parse()
	if err := take(context.Background(), *to, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func take(ctx context.Context, to string, dirs []string) (err error) {
	content, err := grid.Open(dirs...)
	if err != nil {
		return err
	}
	b, err := browser.Start(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.Close()) }()
	index, err := grid.Write(ctx, filepath.Join(b.Dir, "site"), content)
	if err != nil {
		return err
	}
	if err := errors.Join(b.Screen(width, height, "light"), chromedp.Do(b.Tab, chromedp.Navigate(browser.FileURL(index)))); err != nil {
		return err
	}
	picture, err := chromedp.Run(b.Tab, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	return atomicfile.Write(to, picture)
}
