// Package browser starts a headless Chrome or Chromium, for the grid's tests and its screenshot.
package browser

import (
	"context"
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Browser is one tab.
type Browser struct {
	// Tab is the context that chromedp's calls take.
	Tab context.Context
	// Dir is a scratch folder that the browser may read.
	Dir string
}

// Start returns a browser, which the caller must close.
func Start(ctx context.Context) (*Browser, error) {
	program, scratch, err := find()
	if err != nil {
		return nil, err
	}
	b := &Browser{}
	if b.Dir, err = os.MkdirTemp(scratch, "clconform-browser-"); err != nil {
		return nil, err
	}
	b.Tab, _ = chromedp.NewContext(ctx, chromedp.WithAllocatorOptions( // Close cancels it
		chromedp.ExecPath(program), chromedp.UserDataDir(filepath.Join(b.Dir, "profile")), chromedp.DisableGPU,
		// Containers and Ubuntu deny an ordinary user the sandbox, and the browser opens only pages that we wrote.
		chromedp.NoSandbox,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("hide-scrollbars", true),
	))
	if err := chromedp.Do(b.Tab); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

// find prefers Chrome: on Ubuntu, Chromium is a snap, which sees only its own folders.
func find() (program, scratch string, err error) {
	for _, name := range []string{"google-chrome", "/snap/bin/chromium", "chromium", "chromium-browser"} {
		if program, err = exec.LookPath(name); err != nil {
			continue
		}
		if filepath.Dir(program) == "/snap/bin" {
			scratch = filepath.Join(os.Getenv("HOME"), "snap", "chromium", "common")
			err = os.MkdirAll(scratch, 0o700)
		}
		return program, scratch, err
	}
	return "", "", errors.New("neither Chrome nor Chromium is installed; `make setup` installs one")
}

// Close ends the browser and removes its folder.
func (b *Browser) Close() error { return errors.Join(chromedp.Cancel(b.Tab), os.RemoveAll(b.Dir)) }

// Screen sets the window's size and the colour scheme, light or dark.
func (b *Browser) Screen(width, height int64, scheme string) error {
	_, err := chromedp.Call(b.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	return errors.Join(err, chromedp.Do(b.Tab, chromedp.EmulateViewport(width, height)))
}

// FileURL returns the address of an absolute path.
func FileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}
