// Package programtest gives a test the whole program's settings, with each application at hand by its type.
package programtest

import (
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl"
	"github.com/pabal-dev/pabal/internal/news"
	"github.com/pabal-dev/pabal/internal/program"
	"github.com/pabal-dev/pabal/internal/shop"
)

// Config is the settings of one process. Once it is opened, the modules hold their services too.
type Config struct {
	app.Config
	Crawl *crawl.Module
	News  *news.Module
	Shop  *shop.Module
}

// Databases gives a test a database that has the tables of every application.
var Databases = dbtest.NewTemplate(Schemas()...)

// Schemas returns those of the backbone and of every application.
func Schemas() []db.Schema {
	c := DefaultConfig()
	var services []string
	for _, m := range c.Modules {
		for _, service := range m.Describe().Services {
			services = append(services, service.Name)
		}
	}
	return c.Schemas(services)
}

// DefaultConfig returns the settings that apply when none is given.
func DefaultConfig() Config {
	c := Config{Config: program.Pabal().Config()}
	for _, m := range c.Modules {
		switch m := m.(type) {
		case *crawl.Module:
			c.Crawl = m
		case *news.Module:
			c.News = m
		case *shop.Module:
			c.Shop = m
		}
	}
	return c
}

// Load returns the settings of an environment.
func Load(getenv func(string) string) (Config, error) {
	c := DefaultConfig()
	err := c.Settings().Load(nil, getenv)
	return c, err
}

// ShopTopics returns the shop's public topics.
func ShopTopics() (topics []string) {
	for _, service := range shop.Services() {
		topics = append(topics, service.Topics...)
	}
	return topics
}

// Clone returns the same settings with new modules, for a second process: a module serves one App only.
func (c Config) Clone() Config {
	other := DefaultConfig()
	other.Crawl.Options, other.Crawl.SQS = c.Crawl.Options, c.Crawl.SQS
	other.News.Options, other.Shop.Options = c.News.Options, c.Shop.Options
	c.Modules = other.Modules
	other.Config = c.Config
	return other
}
