package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

// families splits cases into the runs of neighbours that are measured together.
func families(cases []benchCase) (all [][]benchCase) {
	for i, c := range cases {
		if i == 0 || c.family == "" || c.family != cases[i-1].family {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], c)
	}
	return all
}

// measure returns the results of the family's cases that passed their checks. Contenders take turns within a round,
// and each round begins with the next one, so that a change in the machine's speed falls on all alike.
func measure(ctx context.Context, family []benchCase, o options, progress io.Writer) (results []result, err error) {
	type turn struct {
		ofCase int
		contender
	}
	var turns []turn
	samples, failures, rounds := make([]map[string][]float64, len(family)), make([]error, len(family)), 0
	for i, c := range family {
		samples[i], rounds = map[string][]float64{}, max(rounds, c.rounds)
		for _, who := range c.contenders() {
			turns = append(turns, turn{i, who})
		}
	}
	for round := range rounds {
		taken := map[string]outcome{}
		for nth := range turns {
			who := turns[(round+nth)%len(turns)]
			c := family[who.ofCase]
			if round >= c.rounds || failures[who.ofCase] != nil || ctx.Err() != nil {
				continue
			}
			name := fmt.Sprintf("%s.%s.%d", c.name, strings.ReplaceAll(who.name, "/", "-"), round+1)
			start := time.Now()
			figure, err := (&trial{name: name, options: o, shared: taken}).run(ctx, who.measure)
			if err != nil {
				failures[who.ofCase] = fmt.Errorf("%s failed: %w", name, err)
				fmt.Fprintln(progress, failures[who.ofCase])
				continue
			}
			fmt.Fprintf(progress, "%s: %s %s (took %.1fs)\n", name, format(figure), c.unit, time.Since(start).Seconds())
			samples[who.ofCase][who.name] = append(samples[who.ofCase][who.name], figure)
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for i, c := range family {
		if failures[i] == nil {
			results = append(results, summarise(c, samples[i]))
		}
	}
	return results, errors.Join(failures...)
}

// outcome is what a trial that passed its checks has found.
type outcome struct {
	figure float64
	side   sideFigures
}

// shared runs m once in a round, however many cases of a family use it.
func shared(name string, m measurement) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		key := fmt.Sprint(name, t.onEarlier)
		if _, taken := t.shared[key]; !taken {
			// It is a trial of its own, since a server that fails to stop must fail every case that uses it.
			own := &trial{name: t.name, options: t.options, onEarlier: t.onEarlier, shared: t.shared}
			figure, err := own.run(ctx, m)
			if err != nil {
				return 0, err
			}
			t.shared[key] = outcome{figure, own.side}
		}
		t.side = t.shared[key].side
		return t.shared[key].figure, nil
	}
}

type sideFigures struct{ bytesEach, residentMB float64 }

func bytesEach(s sideFigures) float64  { return s.bytesEach }
func residentMB(s sideFigures) float64 { return s.residentMB }

// sideFigure reports one of m's side figures in place of its own.
func (m measurement) sideFigure(pick func(sideFigures) float64) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		_, err := m(ctx, t)
		return pick(t.side), err
	}
}
