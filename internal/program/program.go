// Package program is the pabal command. It is the only place outside the demo that names the applications.
package program

import (
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl"
	"github.com/pabal-dev/pabal/internal/demo"
	"github.com/pabal-dev/pabal/internal/news"
	"github.com/pabal-dev/pabal/internal/shop"
)

// Pabal returns the program.
func Pabal() cli.Program {
	return cli.Program{
		Summary: "Track MustIt catalogues, collect disaster news and run a marketplace, " +
			"on a backbone that loses nothing",
		Applications: applications,
		Demo:         demo.Command,
	}
}

func applications() []cli.Application {
	return []cli.Application{
		new(crawl.Module),
		new(news.Module),
		new(shop.Module),
	}
}
