package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
)

type result struct {
	name  string
	Pabal float64            `json:"pabal"`
	Peers map[string]float64 `json:"peers"`
	// Ratio is to the best peer, and above 1 when Pabal is better. With no peer it is null.
	Ratio   *float64             `json:"ratio"`
	Target  float64              `json:"target"`
	Unit    string               `json:"unit"`
	Work    string               `json:"work"`
	Samples map[string][]float64 `json:"samples"`
}

func summarise(c benchCase, samples map[string][]float64) result {
	r := result{
		name: c.name, Pabal: median(samples[pabalName]), Peers: map[string]float64{},
		Target: c.target, Unit: c.unit, Work: c.work, Samples: samples,
	}
	for name, figures := range samples {
		if name != pabalName {
			r.Peers[name] = median(figures)
		}
	}
	switch peers := slices.Collect(maps.Values(r.Peers)); {
	case len(peers) == 0:
	case c.lowerIsBetter:
		r.Ratio = new(slices.Min(peers) / r.Pabal)
	default:
		r.Ratio = new(r.Pabal / slices.Max(peers))
	}
	return r
}

func median(figures []float64) float64 {
	sorted := slices.Sorted(slices.Values(figures))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// percentile is by nearest rank.
func percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[(percent*len(values)+99)/100-1]
}

func writeJSON(out io.Writer, results []result) error {
	byCase := map[string]result{}
	for _, r := range results {
		byCase[r.name] = r
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(byCase)
}

func writeTable(out io.Writer, results []result) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "CASE\tPABAL\tBESIDE\tRATIO\tTARGET\tROUNDS\tWORK")
	for _, r := range results {
		var peers []string
		for _, name := range slices.Sorted(maps.Keys(r.Peers)) {
			peers = append(peers, name+" "+format(r.Peers[name]))
		}
		ratio, target := "-", fmt.Sprintf("%.2g", r.Target)
		if r.Target == 0 {
			target = "-"
		}
		if r.Ratio != nil {
			ratio = fmt.Sprintf("%.2f", *r.Ratio)
			if *r.Ratio < r.Target {
				target += " missed"
			}
		}
		fmt.Fprintf(table, "%s\t%s %s\t%s\t%s\t%s\t%d\t%s\n",
			r.name, format(r.Pabal), r.Unit, cmp.Or(strings.Join(peers, ", "), "-"), ratio, target, len(r.Samples[pabalName]), r.Work)
	}
	return table.Flush()
}

func format(figure float64) string {
	if figure >= 100 {
		return fmt.Sprintf("%.0f", figure)
	}
	return fmt.Sprintf("%.3g", figure)
}
