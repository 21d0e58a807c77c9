package main

import (
	"fmt"
	"slices"
	"time"
)

const (
	shopItems       = 3_464
	archiveArticles = 50_000
	// messagesPerOrder is how many relayed messages one order may cost.
	messagesPerOrder = 25
	// flatTarget is a cost within 1.5 times the baseline's, as a ratio of rates.
	flatTarget = 1 / 1.5
)

// sizes are all that --quick changes.
type sizes struct {
	relayRounds, rounds, flatRounds int
	producing, probe, idle          time.Duration
	finding, overload               time.Duration
	bisections                      int
	orders                          int
	backlog, delivered              int
	// flatDivisor shrinks both sides of the applications' flat-cost cases.
	flatDivisor int
}

var (
	full = sizes{
		relayRounds: 5, rounds: 3, flatRounds: 3, producing: 4 * time.Second, probe: 5 * time.Second, idle: time.Minute,
		bisections: 4, orders: 2_000, backlog: 1_000_000, delivered: 20_000, flatDivisor: 1,
		finding: 10 * time.Second, overload: time.Minute,
	}
	quick = sizes{
		relayRounds: 3, rounds: 1, flatRounds: 1, producing: time.Second, probe: 2 * time.Second, idle: 5 * time.Second,
		bisections: 3, orders: 1_500, backlog: 50_000, delivered: 5_000, flatDivisor: 10,
		finding: 2 * time.Second, overload: 8 * time.Second,
	}
)

func catalogue(s sizes) []benchCase {
	relayWork := fmt.Sprintf("%d producers for %s, a row and a %d-byte message in each transaction", producers, s.producing, messageBytes)
	relayOn := func(engine engine, open openRelay) measurement { return relayRate(engine, open, s.producing) }
	cases := []benchCase{
		{
			name: "relay-sqlite", work: relayWork, unit: "messages/s", target: 20, rounds: s.relayRounds,
			pabal: relayOn(sqlite, openPabal),
			peers: []contender{{"river", relayOn(sqlite, openRiverSQLite)}, {"dbos", relayOn(sqlite, openDBOSSQLite)}},
		},
		{
			name: "relay-postgres", work: relayWork, unit: "messages/s", target: 1.2, rounds: s.relayRounds, needs: needPostgres,
			pabal: relayOn(postgres, openPabal),
			peers: []contender{
				{"watermill", relayOn(postgres, openWatermill)},
				{"river", relayOn(postgres, openRiverPostgres)},
				{"dbos", relayOn(postgres, openDBOSPostgres)},
			},
		},
		{
			name: "crawl", work: fmt.Sprintf("a shop of %d items, %d requests at once", shopItems, crawlConcurrency),
			unit: "requests/s", target: 5, rounds: s.rounds, needs: needBinary, peersNeed: needPython,
			pabal: crawlRate(crawlWithPabal, shopItems), peers: []contender{{"scrapy", crawlRate(crawlWithScrapy, shopItems)}},
		},
		{
			name: "news", work: fmt.Sprintf("%d articles into an empty database", archiveArticles),
			unit: "articles/s", target: 5, rounds: s.rounds, needs: needBinary, peersNeed: needPython,
			pabal: newsRate(pabalCollector, archiveArticles), peers: []contender{{"dlt", newsRate(dltCollector, archiveArticles)}},
		},
		{
			name: "saga", work: fmt.Sprintf("%d orders placed and paid, %d at once", s.orders, shoppers),
			unit: "orders/s", target: 1, rounds: s.rounds, needs: needBinary,
			pabal:    sagaRate(s.orders),
			baseline: &contender{fmt.Sprint("relay/", messagesPerOrder), relayOn(sqlite, openPabal).dividedBy(messagesPerOrder)},
		},
		{
			name: "shipping-saga", work: fmt.Sprintf("%d orders with an address, a shipping fee and a commission", s.orders),
			unit: "orders/s", target: flatTarget, rounds: s.rounds, needs: needBinary,
			pabal: saleRate(s.orders, true), baseline: &contender{"saga", sagaRate(s.orders)},
		},
		{
			name: "trigger", work: fmt.Sprintf("the highest rate held for %s with p95 under %s", s.probe, triggerLimit),
			unit: "triggers/s", target: 20, rounds: s.rounds, needs: needBinary,
			pabal: triggerRate(s.probe, s.bisections), baseline: stated("required", 100),
		},
	}
	return slices.Concat(cases, overloadCases(s), flatCases(s), idleCases(s))
}

func overloadCases(s sizes) []benchCase {
	on := func(engine engine, needs need) benchCase {
		return benchCase{
			name: "overload-" + string(engine), work: fmt.Sprintf("orders paid while %d times the capacity arrive for %s", overloadFactor, s.overload),
			unit: "% of capacity", target: 1, rounds: 1, needs: needs,
			pabal: overloadShare(engine, s.finding, s.overload), baseline: stated("aim", 70),
		}
	}
	return []benchCase{on(sqlite, needBinary), on(postgres, needBinary|needPostgres)}
}

func flatCases(s sizes) (cases []benchCase) {
	for _, on := range []struct {
		engine engine
		needs  need
	}{{sqlite, 0}, {postgres, needPostgres}} {
		for _, q := range []queue{dueBacklog, hotKey} {
			cases = append(cases, benchCase{
				name: fmt.Sprintf("flat-%s-%s", q, on.engine), unit: "messages/s", target: flatTarget, rounds: s.flatRounds, needs: on.needs,
				work:     fmt.Sprintf("%d deliveries while %d more wait", s.delivered, s.backlog) + scaledDown(s.backlog, full.backlog),
				pabal:    deliveryRate(on.engine, q, s.backlog, s.delivered),
				baseline: &contender{"empty", deliveryRate(on.engine, dueBacklog, 0, s.delivered)},
			})
		}
	}
	tenfold := func(name, things, unit string, usual int, rate func(size int) measurement) benchCase {
		small := usual / s.flatDivisor
		return benchCase{
			name: "flat-" + name, unit: unit, target: flatTarget, rounds: s.flatRounds, needs: needBinary,
			work:  fmt.Sprintf("%d %s against %d", 10*small, things, small) + scaledDown(10*small, 10*usual),
			pabal: rate(10 * small), baseline: &contender{"a-tenth", rate(small)},
		}
	}
	return append(cases,
		tenfold("crawl", "items", "requests/s", shopItems, func(items int) measurement { return crawlRate(crawlWithPabal, items) }),
		tenfold("news", "articles", "articles/s", archiveArticles, func(articles int) measurement { return newsRate(pabalCollector, articles) }),
		tenfold("saga", "orders", "orders/s", full.orders, sagaRate))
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
			name: "idle-" + name, work: work, unit: unit, lowerIsBetter: true, target: 1, rounds: rounds, needs: needBinary,
			pabal: pabal, baseline: stated("aim", aim),
		}
	}
	return []benchCase{
		idle("memory", fmt.Sprintf("resident after %s with nothing to do", s.idle), "MB", 50, s.flatRounds, idleMemory(s.idle)),
		idle("cpu", fmt.Sprintf("over %s with nothing to do", s.idle), "% of a core", 1, s.flatRounds, idleCPU(s.idle)),
		idle("ready", "from the start on no database until /readyz answers", "ms", 1000, s.relayRounds, timeToReady),
	}
}
