package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// measurement does one trial's work, checks the outcome and returns the figure.
type measurement func(context.Context, *trial) (float64, error)

func (m measurement) dividedBy(divisor float64) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		figure, err := m(ctx, t)
		return figure / divisor, err
	}
}

type contender struct {
	name    string
	measure measurement
}

// stated is a baseline that is a requirement and not a measurement.
func stated(name string, figure float64) *contender {
	return &contender{name, func(context.Context, *trial) (float64, error) { return figure, nil }}
}

// need is a set of things that scripts/bench must prepare.
type need int

const (
	needBinary need = 1 << iota
	needPostgres
	needMySQL
	needPython
	needNode
)

const pabalName = "pabal"

// benchCase sets Pabal beside other products, or else beside a baseline.
type benchCase struct {
	name, work, unit string
	lowerIsBetter    bool
	// target is the ratio to reach. A case with none only reports its figure.
	target float64
	rounds int
	// family names the neighbouring cases that share their rounds, and so can share trials.
	family           string
	needs, peersNeed need

	pabal    measurement
	peers    []contender
	baseline *contender
	// earlier is the same work on the commit of --against, if the case is compared with that.
	earlier measurement
	// inOwnProcess takes the place of pabal beside an earlier that has a process to itself, so that both start alike.
	inOwnProcess measurement
}

func (c benchCase) contenders() []contender {
	all := append([]contender{{pabalName, c.pabal}}, c.peers...)
	if c.baseline != nil {
		all = append(all, *c.baseline)
	}
	return all
}

func names(cases []benchCase) (all []string) {
	for _, c := range cases {
		all = append(all, c.name)
	}
	return all
}

// called returns the case of that name, or else the group whose names begin with it.
func called(all []string, name string) []string {
	if slices.Contains(all, name) {
		return []string{name}
	}
	return slices.DeleteFunc(slices.Clone(all), func(other string) bool { return !strings.HasPrefix(other, name+"-") })
}

// choose applies --only, --pabal-only, --rounds and --against.
func choose(all []benchCase, o options) (chosen []benchCase, err error) {
	wanted := names(all)
	if o.only != "" {
		wanted = nil
		for name := range strings.SplitSeq(o.only, ",") {
			found := called(names(all), name)
			if len(found) == 0 {
				return nil, fmt.Errorf("no case is called %q; there are %s", name, strings.Join(names(all), ", "))
			}
			wanted = append(wanted, found...)
		}
	}
	for _, c := range all {
		if !slices.Contains(wanted, c.name) {
			continue
		}
		if o.pabalOnly {
			c.peers, c.peersNeed = nil, 0
		}
		if o.rounds > 0 {
			c.rounds = o.rounds
		}
		if o.against != "" && c.earlier != nil {
			chosen = append(chosen, c.withEarlier(o.against)...)
		} else {
			chosen = append(chosen, c)
		}
	}
	return chosen, nil
}

func needsOf(cases []benchCase) string {
	var all need
	for _, c := range cases {
		all |= c.needs | c.peersNeed
	}
	var words []string
	for bit, word := range []string{"binary", "postgres", "mysql", "python", "node"} {
		if all&(1<<bit) != 0 {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}
