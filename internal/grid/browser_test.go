package grid

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/internal/grid/browser"
	"github.com/clconform/clconform/results"
)

// visitor uses the site, and fails the test on any error.
type visitor struct {
	*browser.Browser
	*WithT
}

func startBrowser(t testing.TB) *browser.Browser {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	t.Cleanup(cancel)
	b, err := browser.Start(ctx)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { _ = b.Close() }) // a helper process that still writes to the profile is no fault of the site's
	return b
}

func (v visitor) publish(name string, content Content) string {
	index, err := Write(v.Tab, filepath.Join(v.Dir, name), content)
	v.Expect(err).NotTo(HaveOccurred())
	return browser.FileURL(filepath.Dir(index)) + "/"
}

func (v visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.ExpectWithOffset(1, chromedp.Do(v.Tab, steps...)).To(Succeed())
}

func (v visitor) open(address string) { v.do(chromedp.Navigate(address)) }

func evaluate[T any](v visitor, expression string) T {
	result, err := chromedp.Run(v.Tab, chromedp.Evaluate[T](expression))
	v.ExpectWithOffset(1, err).NotTo(HaveOccurred())
	return result
}

// seen returns the first text in each visible element that the selector picks.
func (v visitor) seen(selector string) []string {
	return evaluate[[]string](v, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.firstChild.textContent.trim())`, selector))
}

func (v visitor) rows() []string { return v.seen(".matrix tbody .title") }

func TestInABrowser(t *testing.T) {
	b := startBrowser(t)
	console := chromedp.Console(b.Tab)
	site := visitor{b, NewWithT(t)}.publish("sample", sample(t))
	for _, use := range []struct {
		name string
		run  func(visitor, string)
	}{
		{"search", search}, {"filters", filters}, {"shared link", sharedLink}, {"comparison", comparing}, {"sub-path", subPath},
		{"phone", phone}, {"hostile strings", func(v visitor, _ string) { hostileStrings(v, hostile(t)) }}, {"no scripts", noScripts},
	} {
		t.Run(use.name, func(t *testing.T) {
			v := visitor{b, NewWithT(t)}
			v.Expect(b.Screen(1360, 800, "light")).To(Succeed())
			use.run(v, site)
		})
	}
	v := visitor{b, NewWithT(t)}
	evaluate[bool](v, `console.log("the end"), true`)
	for message, err := range console {
		if v.Expect(err).NotTo(HaveOccurred()); message.Text == "the end" {
			break
		}
		t.Errorf("console: %s", message)
	}
}

func search(v visitor, site string) {
	for query, want := range map[string][]string{
		"BARRIER":                       {"Bad sum"},
		"clCreateBuffer":                {"Bad code"},
		"cl_out_of_resources":           {"Bad code"},
		"-5":                            {"Bad code"},
		"-54":                           {},
		"segfault":                      {"Bad pair"},
		"untriaged":                     {"reduction/sum"},
		"total too small+yesterday+too": {"Bad sum"},
	} {
		v.open(site + "index.html?q=" + query)
		v.Expect(v.rows()).To(Equal(want), query)
	}
}

func filters(v visitor, site string) {
	for query, want := range map[string][]string{
		"index.html?vendor=Zenith":                 {"reduction/sum", "Bad code"},
		"index.html?suite=context":                 {"Bad pair"},
		"index.html?impact=validation":             {"Bad code"},
		"index.html?differ=1":                      {"Bad sum", "reduction/sum"},
		"index.html?differ=1&vendor=Acme":          {"Bad sum"},
		"index.html?vendor=gone&impact=validation": {"Bad code"},
		"grid/specs.html?differ=1":                 {"reduction/sum"},
		"grid/specs.html?impact=crash-or-hang":     {"context/pair", "reduction/sum"},
		"grid/capabilities.html?differ=1":          {"cl_khr_fp64", "CL_DEVICE_GLOBAL_MEM_SIZE"},
	} {
		v.open(site + query)
		v.Expect(v.rows()).To(Equal(want), query)
	}
	v.open(site + "index.html?vendor=Zenith")
	v.Expect(v.seen(".vendors th")).To(Equal([]string{"Zenith"}))
	v.Expect(v.seen(".matrix tbody td")).To(Equal([]string{"present", "present"}))
}

func sharedLink(v visitor, site string) {
	v.open(site + "index.html")
	// chromedp types the slash even though the page has taken that key, hence the backspace.
	v.do(chromedp.KeyEvent("/\bbad"), chromedp.KeyEvent("\t\t\t\t "))
	v.Expect(v.rows()).To(Equal([]string{"Bad sum"}))
	address := evaluate[string](v, "location.href")
	v.Expect(address).To(HaveSuffix("index.html?q=bad&differ=1"))
	v.open(site + "grid/driver-acme-2.0.cpu.html#spec/reduction/sum")
	v.Expect(v.seen(":target .id")).To(Equal([]string{"reduction/sum"}))
	v.open(address)
	v.Expect(v.rows()).To(Equal([]string{"Bad sum"}))
}

func comparing(v visitor, site string) {
	v.open(site + "grid/compare.html?a=acme-1.0/cpu&b=acme-2.0/cpu")
	v.Expect(v.seen("#comparison tbody th")).To(Equal([]string{"Bad sum", "reduction/sum"}))
	v.Expect(v.seen("#comparison .chip")).To(Equal([]string{"absent", "present", "pass", "fail"}))
	v.do(chromedp.Click(chromedp.CSS("#swap")))
	v.open(evaluate[string](v, "location.href"))
	v.Expect(v.seen("#comparison .chip")).To(Equal([]string{"present", "absent", "fail", "pass"}))
}

func subPath(v visitor, _ string) {
	server := httptest.NewServer(http.FileServer(http.Dir(v.Dir)))
	defer server.Close()
	v.open(server.URL + "/sample/?q=barrier")
	v.Expect(v.rows()).To(Equal([]string{"Bad sum"}))
	v.open(evaluate[string](v, `document.querySelector(".title a").href`))
	v.Expect(v.seen("h1")).To(Equal([]string{"Bad sum"}))
}

func phone(v visitor, site string) {
	v.Expect(v.Screen(360, 700, "dark")).To(Succeed())
	for _, page := range []string{"../index", "quirk-sum", "driver-acme-2.0.cpu", "drivers", "specs", "capabilities", "compare", "history"} {
		v.open(site + "grid/" + page + ".html")
		v.Expect(evaluate[int](v, "document.documentElement.scrollWidth")).To(Equal(360), page)
	}
	v.Expect(evaluate[string](v, "getComputedStyle(document.body).backgroundColor")).To(Equal("rgb(20, 23, 28)"))
}

func hostileStrings(v visitor, content Content) {
	content.Current = &Current{Runs: results.Latest(content.Runs)}
	content.Current.Findings = (&baseline.Baseline{Quirks: content.Quirks}).All(content.Current.Runs)
	site := v.publish("hostile", content)
	pages, _ := filepath.Glob(filepath.Join(v.Dir, "hostile", "grid", "*.html"))
	for _, page := range append(pages, "index.html") {
		v.open(site + strings.TrimPrefix(page, filepath.Join(v.Dir, "hostile")+"/") + "?q=<img+src=x>")
		v.Expect(evaluate[bool](v, `"attacked" in window || document.images.length > 0`)).To(BeFalse(), page)
		v.Expect(evaluate[string](v, `document.querySelector("main").textContent`)).To(ContainSubstring("window.attacked"), page)
	}
}

func noScripts(v visitor, site string) {
	disable := func(off bool) {
		v.Expect(chromedp.Call(v.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: off})).Error().NotTo(HaveOccurred())
	}
	disable(true)
	defer disable(false)
	v.open(site + "index.html?q=barrier")
	v.Expect(v.rows()).To(HaveLen(4))
	v.Expect(v.seen(".filters")).To(BeEmpty())
}
