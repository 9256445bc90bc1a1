package runner

import (
	"fmt"
	"os"
	"os/user"
	"regexp"
	"sync"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

const (
	scratchPrefix = "clconform-worker-"
	// maxMessageRunes bounds a driver's text in a result.
	maxMessageRunes = 1500
)

type replacement struct {
	private *regexp.Regexp
	public  string
}

var replacements = sync.OnceValue(func() []replacement {
	all := []replacement{{regexp.MustCompile(`[^\s"'(<=]*` + scratchPrefix + `[^\s:"')>]*`), "<temporary>"}}
	if home, err := os.UserHomeDir(); err == nil && len(home) > 1 {
		all = append(all, replacement{regexp.MustCompile(regexp.QuoteMeta(home) + `\b`), "~"})
	}
	// Drivers also print where they were built.
	all = append(all,
		replacement{regexp.MustCompile(`(/home|/Users)/[\w.-]+`), "~"},
		replacement{regexp.MustCompile(`~/feedstock_root/build_artifacts/[^/\s]+/work\b`), "<source>"})
	// A user's name may be an ordinary word, so it goes only where it stands as a folder or in an address.
	if account, err := user.Current(); err == nil && account.Username != "" {
		name := regexp.QuoteMeta(account.Username)
		all = append(all, replacement{regexp.MustCompile(`([/\\])` + name + `([/\\])|\b` + name + `(@)`), "${1}<user>${2}${3}"})
	}
	if host, err := os.Hostname(); err == nil && host != "" {
		all = append(all, replacement{regexp.MustCompile(`\b` + regexp.QuoteMeta(host) + `\b`), "<host>"})
	}
	return all
})

// Scrub removes what would identify the machine or its user from text that may be published.
func Scrub(text string) string {
	for _, r := range replacements() {
		text = r.private.ReplaceAllString(text, r.public)
	}
	return text
}

func clean(text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf("%.*s", maxMessageRunes, Scrub(results.Printable(text)))
}

// sanitise makes an event fit to publish. Keys and a driver's identity are not scrubbed: they pair results,
// and must not change on a host that happens to be called "cpu" or "intel".
func sanitise(event *wire.Event) {
	event.Error = clean(event.Error)
	if event.Platform != nil {
		results.Rewrite(event.Platform, func(text string) string { return fmt.Sprintf("%.*s", maxMessageRunes, results.Printable(text)) })
	}
	if end := event.End; end != nil {
		end.Message, end.Error = clean(end.Message), clean(end.Error)
		results.Rewrite(&end.Outcomes, results.Printable)
		results.Rewrite(&end.Measures, results.Printable)
	}
}
