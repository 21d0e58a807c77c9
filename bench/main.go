// Command bench measures Pabal beside its peers. Run it through scripts/bench, which builds and
// starts what it needs. README.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

type options struct {
	quick, json, pabalOnly, needs bool
	only, profile, home, against  string
	rounds                        int
}

func main() {
	o, cases, err := parse(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	}
	if o.needs {
		fmt.Println("needs:", needsOf(cases))
		fmt.Println(o.against)
		return
	}
	if err := run(o, cases); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func parse(args []string) (o options, cases []benchCase, err error) {
	flags := flag.NewFlagSet("scripts/bench", flag.ExitOnError)
	flags.BoolVar(&o.quick, "quick", false, "fewer and shorter rounds, and smaller flat-cost cases")
	flags.BoolVar(&o.json, "json", false, "print one JSON object, keyed by case")
	flags.StringVar(&o.only, "only", "", "run only these `cases`, or the groups relay, second, busy, bytes, overload, flat and idle:\n"+strings.Join(names(catalogue(full)), ", "))
	flags.IntVar(&o.rounds, "rounds", 0, "rounds of each case, in place of its own number")
	flags.BoolVar(&o.pabalOnly, "pabal-only", false, "leave the other products out")
	flags.StringVar(&o.against, "against", "", "compare the SQLite and relay rates with those of this `commit` too")
	flags.StringVar(&o.profile, "profile", "", "write CPU profiles of the in-process trials into this `folder`")
	flags.StringVar(&o.home, "home", "", "for the script: the absolute path of the bench `folder`")
	flags.BoolVar(&o.needs, "needs", false, "for the script: print what the cases need, and run nothing")
	_ = flags.Parse(args) // it exits on an error
	if flags.NArg() > 0 {
		return o, nil, fmt.Errorf("unexpected argument %q: choose cases with --only", flags.Arg(0))
	}
	if o.rounds < 0 {
		return o, nil, errors.New("--rounds must not be negative")
	}
	size := full
	if o.quick {
		size = quick
	}
	cases, err = choose(catalogue(size), o)
	return o, cases, err
}

// run reports the cases that passed their checks, and fails if any other did not.
func run(o options, cases []benchCase) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := checkDurable(ctx, cases, o); err != nil {
		return err
	}
	var results []result
	var failures []error
	for _, family := range families(cases) {
		measured, err := measure(ctx, family, o, os.Stderr)
		if ctx.Err() != nil {
			failures = append(failures, errors.New("interrupted"))
			break
		}
		results, failures = append(results, measured...), append(failures, err)
		if len(measured) > 0 && len(family) < len(cases) {
			failures = append(failures, writeTable(os.Stderr, measured))
		}
	}
	report := writeTable
	if o.json {
		report = writeJSON
	}
	return errors.Join(append(failures, report(os.Stdout, results))...)
}
