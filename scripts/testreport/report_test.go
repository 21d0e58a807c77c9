package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestReport(t *testing.T) {
	const (
		pass = `{"Action":"output","Package":"p","Test":"TestA","Output":"=== RUN   TestA\n"}
{"Action":"output","Package":"p","Test":"TestA","Output":"chatter\n"}
{"Action":"pass","Package":"p","Test":"TestA"}
`
		skip = `{"Action":"output","Package":"p","Test":"TestB/mysql","Output":"set SOME_URL\n"}
{"Action":"skip","Package":"p","Test":"TestB/mysql"}
`
		fail = `{"Action":"output","Package":"p","Test":"TestC","Output":"1 is not 2\n"}
{"Action":"fail","Package":"p","Test":"TestC"}
`
		hang = `{"Action":"output","Package":"p","Test":"TestD","Output":"panic: timed out\n"}
`
		packageOK = `{"Action":"output","Package":"p","Output":"PASS\n"}
{"Action":"output","Package":"p","Output":"ok p\n"}
{"Action":"pass","Package":"p"}
`
		packageFailed = `{"Action":"output","Package":"p","Output":"FAIL p\n"}
{"Action":"fail","Package":"p"}
`
		noTests = `{"Action":"output","Package":"q","Output":"? q [no test files]\n"}
{"Action":"skip","Package":"q"}
`
		compiler = `{"ImportPath":"p","Action":"build-output","Output":"undefined: x\n"}
`
		skipped = "skipped, but must run: p TestB/mysql"
	)
	for _, tc := range []struct{ name, events, excuse, output, err string }{
		{"pass", pass + packageOK + noTests, "", "ok p\n? q [no test files]\n1 tests passed\n", ""},
		{"skip", pass + skip + packageOK, "", "set SOME_URL\nok p\n1 tests passed\n", skipped},
		{"excused skip", pass + skip + packageOK, "SOME_URL", "set SOME_URL\nok p\n1 tests passed\n", ""},
		{"other excuse", pass + skip + packageOK, "OTHER", "set SOME_URL\nok p\n1 tests passed\n", skipped},
		{"failure", pass + fail + packageFailed, "", "1 is not 2\nFAIL p\n1 tests passed\n", "failed: p TestC\nfailed: p"},
		{"cut short", pass + hang, "", "--- UNFINISHED: TestD\npanic: timed out\n1 tests passed\n", "failed: p"},
		{"build error", compiler + packageFailed, "", "undefined: x\nFAIL p\n0 tests passed\n", "failed: p\nno test passed"},
		{"not JSON", "go: oops\n", "", "go: oops\n0 tests passed\n", "no test passed"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var out strings.Builder
			err := report(strings.NewReader(tc.events), &out, tc.excuse)
			assert.Equal(t, tc.output, out.String())
			if tc.err == "" {
				assert.NoError(t, err)
			} else {
				assert.EqualError(t, err, tc.err)
			}
		})
	}
}
