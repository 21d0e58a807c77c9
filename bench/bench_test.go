package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMedianAndPercentile(t *testing.T) {
	assert.Equal(t, 7.0, median([]float64{7}))
	assert.Equal(t, 3.0, median([]float64{100, 1, 3}))
	assert.Equal(t, 2.5, median([]float64{100, 3, 1, 2}))

	latencies := make([]time.Duration, 20)
	latencies[3] = refused
	assert.Zero(t, percentile(latencies, 95))
	latencies[8] = refused
	assert.Equal(t, refused, percentile(latencies, 95))
}

func TestTheRatioIsToTheBestPeerAndAboveOneIsBetter(t *testing.T) {
	samples := map[string][]float64{"pabal": {10, 900, 40}, "a": {5, 5, 1000}, "b": {20, 20, 20}}
	var out bytes.Buffer
	require.NoError(t, writeJSON(&out, []result{
		summarise(benchCase{name: "rate"}, samples),
		summarise(benchCase{name: "time", lowerIsBetter: true}, samples),
		summarise(benchCase{name: "alone"}, map[string][]float64{"pabal": {1}}),
	}))
	var got map[string]result
	require.NoError(t, json.Unmarshal(out.Bytes(), &got))
	assert.Equal(t, 40.0, got["rate"].Pabal)
	assert.Equal(t, map[string]float64{"a": 5, "b": 20}, got["rate"].Peers)
	assert.Equal(t, new(2.0), got["rate"].Ratio)
	assert.Equal(t, new(0.125), got["time"].Ratio)
	assert.Nil(t, got["alone"].Ratio)
}

func TestContendersTakeTurnsAndAFailedCheckFailsTheCase(t *testing.T) {
	var order string
	var failure error
	called := func(name string) measurement {
		return func(context.Context, *trial) (float64, error) {
			order += name
			return float64(len(order)), failure
		}
	}
	c := benchCase{name: "case", rounds: 3, pabal: called("p"), peers: []contender{{"a", called("a")}, {"b", called("b")}}}
	results, err := measure(t.Context(), []benchCase{c}, options{}, io.Discard)
	require.NoError(t, err)
	assert.Equal(t, "pababpbpa", order)
	assert.Equal(t, []float64{1, 6, 8}, results[0].Samples["pabal"])

	failure = errors.New("a row is missing")
	sound := benchCase{name: "sound", rounds: 3, pabal: stated("", 1).measure}
	results, err = measure(t.Context(), []benchCase{c, sound}, options{}, io.Discard)
	assert.ErrorIs(t, err, failure)
	require.Len(t, results, 1)
	assert.Equal(t, "sound", results[0].name)
}

func TestASharedTrialRunsOnceInEachRound(t *testing.T) {
	runs := 0.0
	counted := shared("counted", func(_ context.Context, t *trial) (float64, error) {
		runs++
		t.side.bytesEach = 10 * runs
		return runs, nil
	})
	results, err := measure(t.Context(), []benchCase{
		{name: "rate", rounds: 3, pabal: counted, baseline: &contender{"earlier", counted.onEarlierBinary()}},
		{name: "bytes", rounds: 2, pabal: counted.sideFigure(bytesEach)},
	}, options{}, io.Discard)
	require.NoError(t, err)
	assert.Equal(t, map[string][]float64{"pabal": {1, 4, 5}, "earlier": {2, 3, 6}}, results[0].Samples)
	assert.Equal(t, []float64{10, 40}, results[1].Samples["pabal"])
}

func TestChoosingCases(t *testing.T) {
	cases, err := choose(catalogue(quick), options{only: "news,relay"})
	require.NoError(t, err)
	assert.Equal(t, []string{"relay-sqlite", "relay-postgres", "news"}, names(cases))
	assert.Equal(t, "binary postgres python", needsOf(cases))

	cases, err = choose(catalogue(quick), options{only: "crawl", pabalOnly: true, rounds: 7})
	require.NoError(t, err)
	assert.Len(t, cases[0].contenders(), 1)
	assert.Equal(t, 7, cases[0].rounds)
	assert.Equal(t, "binary", needsOf(cases))

	cases, err = choose(catalogue(quick), options{only: "saga,saga-mysql", against: "v1"})
	require.NoError(t, err)
	assert.Equal(t, []string{"saga", "against-saga", "saga-mysql"}, names(cases))
	assert.Len(t, families(cases), 1)

	_, err = choose(catalogue(quick), options{only: "crawl,cralw"})
	assert.ErrorContains(t, err, `no case is called "cralw"`)
}

func TestTheSearchReportsOnlyARateThatHeld(t *testing.T) {
	for capacity, want := range map[int]int{10: 0, 100: 93, 999: 937, 1000: 1000, 2600: 2500, 1e6: highestRate} {
		found, err := searchRate(3, func(rate int) (bool, error) { return rate <= capacity, nil })
		require.NoError(t, err)
		assert.Equal(t, want, found, "capacity %d", capacity)
	}
}

func TestEveryMessageHasTheStatedSize(t *testing.T) {
	for _, n := range []int64{1, 1_020_000} {
		encoded, err := json.Marshal(newMessage(n))
		require.NoError(t, err)
		assert.Len(t, encoded, messageBytes)
	}
}
