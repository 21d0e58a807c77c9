package e2e

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	traffic "github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// browser is one tab of a headless Chromium.
type browser struct {
	t          *testing.T
	tab        context.Context
	complaints *complaints
}

// complaints are the tab's errors, which include violations of the content policy, its dialogs, and
// its requests to other hosts.
type complaints struct {
	mu   sync.Mutex
	list []string
}

var ownAddress = regexp.MustCompile(`^(http://127\.0\.0\.1:\d+/|data:)`)

func (c *complaints) hear(event any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e := event.(type) {
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			c.list = append(c.list, e.Entry.Text+" "+e.Entry.URL)
		}
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			c.list = append(c.list, fmt.Sprintf("console.error: %+v", e.Args[0]))
		}
	case *runtime.EventExceptionThrown:
		c.list = append(c.list, fmt.Sprintf("%s %+v", e.ExceptionDetails.Text, e.ExceptionDetails.Exception))
	case *page.EventJavascriptDialogOpening:
		c.list = append(c.list, "a dialog: "+e.Message)
	case *traffic.EventRequestWillBeSent:
		if !ownAddress.MatchString(e.Request.URL) {
			c.list = append(c.list, "a request to "+e.Request.URL)
		}
	}
}

func (c *complaints) take() (list []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	list, c.list = c.list, nil
	return list
}

func openBrowser(t *testing.T) browser {
	path := os.Getenv("PABAL_TEST_CHROMIUM")
	if path == "" || os.Getenv("PABAL_TEST_NODE_MODULES") == "" { // checkAccessibility needs the second
		t.Skip("PABAL_TEST_CHROMIUM or PABAL_TEST_NODE_MODULES is not set")
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1280, 900), chromedp.WSURLReadTimeout(2 * time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), // no name resolves
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),                             // as root it does not start otherwise
	})
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	b := browser{t: t, complaints: &complaints{}}
	b.tab, stop = chromedp.NewContext(allocator, chromedp.WithListener(b.complaints.hear))
	t.Cleanup(stop)
	require.NoError(t, chromedp.Do(b.tab))
	return b
}

// step runs a subtest in which the browser must not complain. The steps build on each other.
func (b browser) step(name string, test func(t *testing.T, b browser)) {
	passed := b.t.Run(name, func(t *testing.T) {
		b := browser{t, b.tab, b.complaints}
		defer func() {
			if assert.Empty(t, b.complaints.take()); t.Failed() {
				shown, _ := try[string](b, `location.href + "\n" + document.body.innerText`)
				t.Logf("%.3000s", shown)
			}
		}()
		test(t, b)
	})
	if !passed {
		b.t.FailNow()
	}
}

// The limit only keeps a broken test from hanging.
func run[T any](b browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.tab, time.Minute)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func try[T any](b browser, script string) (T, error) { return run(b, chromedp.Evaluate[T](script)) }

func evaluate[T any](b browser, script string) T {
	b.t.Helper()
	value, err := try[T](b, script)
	require.NoError(b.t, err, script)
	return value
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	_, err := run(b, chromedp.Steps(actions...))
	require.NoError(b.t, err)
}

func (b browser) open(address string) { b.do(chromedp.Navigate(address)) }

// until outlasts a navigation, during which a script fails.
func (b browser) until(condition string) {
	b.t.Helper()
	dbtest.Until(b.t, condition, func() bool {
		holds, _ := try[bool](b, `document.readyState === "complete" && Boolean(`+condition+`)`)
		return holds
	})
}

func elementWith(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].find((element) => element.innerText.includes(%q))`, selector, text)
}

// sees waits until an element shows a text.
func (b browser) sees(selector, text string) {
	b.t.Helper()
	b.until(elementWith(selector, text))
}

// click uses the mouse, so it fails on an element that is hidden or covered.
func (b browser) click(selector, text string) {
	b.t.Helper()
	var at [2]float64
	// One script finds and measures it, since a navigation could come between two.
	dbtest.Until(b.t, elementWith(selector, text), func() bool {
		var err error
		at, err = try[[2]float64](b, `(() => {
			if (document.readyState !== "complete") throw "still loading";
			const element = `+elementWith(selector, text)+`;
			element.scrollIntoView({block: "center", behavior: "instant"});
			const box = element.getClientRects()[0];
			return [box.x + box.width / 2, box.y + box.height / 2];
		})()`)
		return err == nil
	})
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (b browser) typeInto(selector, keys string) {
	b.t.Helper()
	b.do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

func (b browser) texts(selector string) []string {
	return evaluate[[]string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].map((element) => element.innerText)`, selector))
}

// withoutReload fails if the page is loaded anew during work.
func (b browser) withoutReload(work func()) {
	b.t.Helper()
	loaded := evaluate[float64](b, "performance.timeOrigin")
	work()
	assert.InDelta(b.t, loaded, evaluate[float64](b, "performance.timeOrigin"), 0, "the page was reloaded")
}
