// Command testreport turns the output of `go test -json` back into that of a plain `go test`,
// and fails if a test failed or was skipped. A skip passes silently otherwise, and a suite
// that has lost its database would stay green.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	excuse := flag.String("allow-skip", "", "allow a skip whose message contains this `text`")
	flag.Parse()
	if err := report(os.Stdin, os.Stdout, *excuse); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
