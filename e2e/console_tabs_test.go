package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	chrome "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	traffic "github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// newTab opens another tab, which shares the session.
func (b browser) newTab() browser {
	tab, closeTab := chromedp.NewContext(b.tab, chromedp.WithListener(b.complaints.hear))
	b.t.Cleanup(closeTab)
	require.NoError(b.t, chromedp.Do(tab))
	return browser{b.t, tab, b.complaints}
}

// alone is step for a subtest that builds on no other. It has a tab of its own, and may be refused.
func (b browser) alone(name string, test func(t *testing.T, b browser)) {
	b.t.Run(name, func(t *testing.T) {
		b := browser{t, b.tab, b.complaints}.newTab()
		defer func() {
			for _, complaint := range b.complaints.take() {
				assert.Contains(t, complaint, "the server responded with a status of 4")
			}
			if t.Failed() {
				shown, _ := try[string](b, `location.href + "\n" + document.body.innerText`)
				t.Logf("%.1500s", shown)
			}
		}()
		test(t, b)
	})
}

func (b browser) signIn(console string) {
	b.t.Helper()
	b.open(console)
	b.typeInto("[name=token]", adminToken+kb.Enter)
	b.sees("h1", "Overview")
}

// fill replaces what an input holds.
func (b browser) fill(selector, keys string) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`{ const input = document.querySelector(%q); input.focus(); input.value = ""; }; true`, selector))
	b.do(chromedp.KeyEvent(keys))
}

func (b browser) valueOf(selector string) string {
	b.t.Helper()
	return evaluate[string](b, fmt.Sprintf(`document.querySelector(%q).value`, selector))
}

// picture saves what the tab shows, if PABAL_TEST_PICTURES names a folder for that.
func (b browser) picture(name string) {
	b.t.Helper()
	if folder := os.Getenv("PABAL_TEST_PICTURES"); folder != "" {
		png, err := run(b, chromedp.CaptureScreenshot())
		require.NoError(b.t, err)
		test := strings.ReplaceAll(b.t.Name(), "/", " ")
		require.NoError(b.t, os.WriteFile(filepath.Join(folder, name+" "+test+".png"), png, 0o600))
	}
}

// download returns the file that a click leads to.
func (b browser) download(click func()) string {
	b.t.Helper()
	folder := b.t.TempDir()
	tell(b, chrome.SetDownloadBehavior, chrome.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	click()
	var names []string
	dbtest.Until(b.t, "a file is downloaded", func() bool {
		names, _ = filepath.Glob(filepath.Join(folder, "*-20??-??-??.*")) // the pattern is well formed
		return len(names) == 1 && filepath.Ext(names[0]) != ".crdownload"
	})
	content, err := os.ReadFile(names[0])
	require.NoError(b.t, err)
	return string(content)
}

// tell sends the tab a command of the DevTools protocol.
func tell[P any](b browser, command cdp.Command[P, cdp.Empty], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.tab, command, params)
	require.NoError(b.t, err)
}

// allowScripts switches the page's own scripts. Those of the test run either way.
func (b browser) allowScripts(allowed bool) {
	tell(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !allowed})
}

func (b browser) speakKorean() {
	tell(b, traffic.SetExtraHTTPHeaders, traffic.SetExtraHTTPHeadersParams{Headers: traffic.Headers{"Accept-Language": "ko"}})
}

func (b browser) toFront() { tell(b, page.BringToFront, cdp.Empty{}) }
