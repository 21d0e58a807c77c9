package main

import (
	"fmt"
	"slices"
	"time"
)

const (
	shopItems       = 3_464
	archiveArticles = 50_000
	usualOrders     = 2_000
	// messagesPerOrder is how many relayed messages one order may cost.
	messagesPerOrder = 25
	// flatTarget is a cost within 1.5 times the baseline's, as a ratio of rates.
	flatTarget = 1 / 1.5
)

// sizes are all that --quick changes.
type sizes struct {
	relayRounds, rounds               int
	producing, selling, steady, probe time.Duration
	finding, overload, idle           time.Duration
	bisections                        int
	backlog, delivered                int
	// flatDivisor shrinks both sides of the applications' flat-cost cases.
	flatDivisor int
}

var (
	full = sizes{
		relayRounds: 5, rounds: 3,
		producing: 4 * time.Second, selling: 5 * time.Second, steady: 6 * time.Second, probe: 5 * time.Second,
		finding: 5 * time.Second, overload: time.Minute, idle: time.Minute,
		bisections: 4, backlog: 1_000_000, delivered: 20_000, flatDivisor: 1,
	}
	quick = sizes{
		relayRounds: 3, rounds: 1,
		producing: time.Second, selling: 3 * time.Second, steady: 4 * time.Second, probe: 2 * time.Second,
		finding: 2 * time.Second, overload: 8 * time.Second, idle: 5 * time.Second,
		bisections: 3, backlog: 50_000, delivered: 5_000, flatDivisor: 10,
	}
)

func catalogue(s sizes) []benchCase {
	triggers := triggerRate(s.probe, s.bisections)
	trigger := benchCase{
		name: "trigger", work: fmt.Sprintf("the highest rate held for %s with p95 under %s", s.probe, triggerLimit),
		unit: "triggers/s", target: 20, rounds: 1, needs: needBinary,
		pabal: triggers, baseline: stated("required", 100), earlier: triggers.onEarlierBinary(),
	}
	return slices.Concat(relayCases(s), crawlCases(s), newsCases(s), []benchCase{pagesCase(s)}, sagaCases(s), busyCases(s),
		[]benchCase{trigger}, overloadCases(s), flatCases(s), idleCases(s))
}

func relayCases(s sizes) []benchCase {
	on := func(engine engine, target float64, peers ...contender) benchCase {
		name := "relay-" + string(engine)
		return benchCase{
			name: name, unit: "messages/s", target: target, rounds: s.relayRounds, needs: engine.need(),
			work: fmt.Sprintf("%d producers for %s, a row and a %d-byte message in each transaction",
				producers, s.producing, messageBytes),
			pabal: relayRate(engine, openPabal, s.producing), peers: peers,
			earlier: inHarness(earlierHarness, name), inOwnProcess: inHarness(currentHarness, name),
		}
	}
	return []benchCase{
		on(sqlite, 25,
			contender{"river", relayRate(sqlite, openRiverSQLite, s.producing)},
			contender{"dbos", relayRate(sqlite, openDBOSSQLite, s.producing)}),
		on(postgres, 1.3,
			contender{"watermill", relayRate(postgres, openWatermill, s.producing)},
			contender{"river", relayRate(postgres, openRiverPostgres, s.producing)},
			contender{"dbos", relayRate(postgres, openDBOSPostgres, s.producing)}),
	}
}

func crawlCases(s sizes) []benchCase {
	onSQLite := shared("crawl", crawlRate(crawlWithPabal, sqlite, shopItems))
	work := fmt.Sprintf("a shop of %d items, %d requests at once", shopItems, crawlConcurrency)
	return inFamily("crawl", s.rounds,
		benchCase{
			name: "crawl", work: work, unit: "requests/s", target: 5, peersNeed: needPython,
			pabal: onSQLite, earlier: onSQLite.onEarlierBinary(),
			peers: []contender{{"scrapy", crawlRate(crawlWithScrapy, sqlite, shopItems)}},
		},
		benchCase{
			name: "crawl-postgres", work: work, unit: "requests/s", target: 0.8, needs: needPostgres,
			pabal: crawlRate(crawlWithPabal, postgres, shopItems), baseline: &contender{"sqlite", onSQLite},
		})
}

func newsCases(s sizes) []benchCase {
	collected := shared("news", newsRate(pabalCollector, archiveArticles))
	return inFamily("news", s.rounds,
		benchCase{
			name: "news", work: fmt.Sprintf("%d articles into an empty database", archiveArticles),
			unit: "articles/s", target: 3, peersNeed: needPython,
			pabal: collected, earlier: collected.onEarlierBinary(),
			peers: []contender{{"dlt", newsRate(dltCollector, archiveArticles)}},
		},
		bytesCase("article", "news", collected))
}

func bytesCase(thing, from string, m measurement) benchCase {
	return benchCase{
		name: "bytes-" + thing, work: fmt.Sprintf("stored for each %s of %s, on SQLite", thing, from),
		unit: "bytes", lowerIsBetter: true,
		pabal: m.sideFigure(bytesEach), earlier: m.onEarlierBinary().sideFigure(bytesEach),
	}
}

// inFamily is for cases that run the real binary.
func inFamily(family string, rounds int, cases ...benchCase) []benchCase {
	for i := range cases {
		cases[i].family, cases[i].rounds = family, rounds
		cases[i].needs |= needBinary
	}
	return cases
}

func overloadCases(s sizes) []benchCase {
	on := func(engine engine) benchCase {
		return benchCase{
			name: "overload-" + string(engine), work: fmt.Sprintf("orders paid while %d times the capacity arrive for %s", overloadFactor, s.overload),
			unit: "% of capacity", target: 1, rounds: 1, needs: needBinary | engine.need(),
			pabal: overloadShare(engine, s.finding, s.overload), baseline: stated("aim", 70),
		}
	}
	return []benchCase{on(sqlite), on(postgres)}
}

func flatCases(s sizes) (cases []benchCase) {
	for _, on := range []engine{sqlite, postgres} {
		for _, q := range []queue{dueBacklog, hotKey} {
			cases = append(cases, benchCase{
				name: fmt.Sprintf("flat-%s-%s", q, on), unit: "messages/s", target: flatTarget, rounds: 1, needs: on.need(),
				work:     fmt.Sprintf("%d deliveries while %d more wait", s.delivered, s.backlog) + scaledDown(s.backlog, full.backlog),
				pabal:    deliveryRate(on, q, s.backlog, s.delivered),
				baseline: &contender{"empty", deliveryRate(on, dueBacklog, 0, s.delivered)},
			})
		}
	}
	tenfold := func(name, things, unit string, usual int, rate func(size int) measurement) benchCase {
		small := usual / s.flatDivisor
		return benchCase{
			name: "flat-" + name, unit: unit, target: flatTarget, rounds: 1, needs: needBinary,
			work:  fmt.Sprintf("%d %s against %d", 10*small, things, small) + scaledDown(10*small, 10*usual),
			pabal: rate(10 * small), baseline: &contender{"a-tenth", rate(small)},
		}
	}
	return append(cases,
		tenfold("crawl", "items", "requests/s", shopItems, func(items int) measurement { return crawlRate(crawlWithPabal, sqlite, items) }),
		tenfold("news", "articles", "articles/s", archiveArticles, func(articles int) measurement { return newsRate(pabalCollector, articles) }),
		tenfold("saga", "orders", "orders/s", usualOrders, func(orders int) measurement {
			return saga{on: sqlite, rush: rush{shoppers: shoppers, orders: orders}}.rate
		}))
}

func scaledDown(size, fullSize int) string {
	if size == fullSize {
		return ""
	}
	return fmt.Sprintf(" (scaled down from %d)", fullSize)
}

func idleCases(s sizes) []benchCase {
	idle := func(name, work, unit string, aim float64, rounds int, pabal measurement) benchCase {
		return benchCase{
			name: "idle-" + name, work: work, unit: unit, lowerIsBetter: true, target: 1,
			rounds: rounds, family: "idle", needs: needBinary,
			pabal: pabal, baseline: stated("aim", aim),
		}
	}
	watched := shared("idle", idleCPU(s.idle))
	return []benchCase{
		idle("memory", fmt.Sprintf("resident after %s with nothing to do", s.idle), "MB", 50, 1, watched.sideFigure(residentMB)),
		idle("cpu", fmt.Sprintf("over %s with nothing to do", s.idle), "% of a core", 1, 1, watched),
		idle("ready", "from the start on no database until /readyz answers", "ms", 1000, s.relayRounds, timeToReady),
	}
}
