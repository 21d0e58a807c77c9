package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// event is one line of `go test -json`.
type event struct {
	Action, Package, Test, Output string
}

type reporter struct {
	out    *bufio.Writer
	excuse string
	// held is the output so far of each unfinished package, by test; "" is the package's own.
	held     map[string]map[string][]string
	passed   int
	problems []string
}

// report prints a line for each package and the output of each failure. Its error names every
// test that failed, or was skipped with a message that does not contain excuse.
func report(events io.Reader, out io.Writer, excuse string) error {
	r := reporter{out: bufio.NewWriter(out), excuse: excuse, held: map[string]map[string][]string{}}
	lines := bufio.NewScanner(events)
	lines.Buffer(nil, 16<<20)
	for lines.Scan() {
		var e event
		if json.Unmarshal(lines.Bytes(), &e) != nil {
			e = event{Output: lines.Text() + "\n"}
		}
		r.handle(e)
		if err := r.out.Flush(); err != nil {
			return err
		}
	}
	for _, pkg := range slices.Sorted(maps.Keys(r.held)) {
		r.finishPackage(event{Action: "fail", Package: pkg})
	}
	if r.passed == 0 {
		r.problems = append(r.problems, "no test passed")
	}
	r.print(fmt.Sprintf("%d tests passed\n", r.passed))
	var verdict error
	if len(r.problems) > 0 {
		verdict = errors.New(strings.Join(r.problems, "\n"))
	}
	return errors.Join(lines.Err(), r.out.Flush(), verdict)
}

func (r *reporter) handle(e event) {
	switch {
	case e.Package == "": // The compiler's messages.
		r.print(e.Output)
	case e.Action == "output":
		if r.held[e.Package] == nil {
			r.held[e.Package] = map[string][]string{}
		}
		if !strings.HasPrefix(e.Output, "=== ") {
			r.held[e.Package][e.Test] = append(r.held[e.Package][e.Test], e.Output)
		}
	case e.Action != "pass" && e.Action != "fail" && e.Action != "skip":
	case e.Test == "":
		r.finishPackage(e)
	default:
		r.finishTest(e)
	}
}

func (r *reporter) finishTest(e event) {
	output := strings.Join(r.held[e.Package][e.Test], "")
	delete(r.held[e.Package], e.Test)
	switch e.Action {
	case "pass":
		r.passed++
	case "fail":
		r.print(output)
		r.problems = append(r.problems, "failed: "+e.Package+" "+e.Test)
	case "skip":
		r.print(output)
		if r.excuse == "" || !strings.Contains(output, r.excuse) {
			r.problems = append(r.problems, "skipped, but must run: "+e.Package+" "+e.Test)
		}
	}
}

func (r *reporter) finishPackage(e event) {
	held := r.held[e.Package]
	delete(r.held, e.Package)
	own := held[""]
	if e.Action != "fail" {
		r.print(own[max(0, len(own)-1):]...) // The "ok" line comes last.
		return
	}
	// A timeout or a crash leaves tests unfinished, with the stack traces in their output.
	delete(held, "")
	for _, test := range slices.Sorted(maps.Keys(held)) {
		r.print("--- UNFINISHED: " + test + "\n")
		r.print(held[test]...)
	}
	r.print(own...)
	r.problems = append(r.problems, "failed: "+e.Package)
}

func (r *reporter) print(texts ...string) {
	for _, text := range texts {
		_, _ = r.out.WriteString(text) // The next Flush reports the error.
	}
}
