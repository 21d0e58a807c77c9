package app

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// Module is an application, as the program sees it. It holds its own settings and, once it is open, its services.
// So one value serves only one App.
type Module interface {
	// Describe says what the application consists of, under its current settings. It needs no database.
	Describe() Description
	// Open builds the services, and adds their subscriptions to a.Bus and their jobs to a.Cron. It is called only in a
	// process that has one of the application's roles, after the migrations. Running.Close is called even if it fails.
	Open(ctx context.Context, a *App) (Running, error)
}

// Description is what every process knows of an application, whether it runs it or not. Only Name is required.
type Description struct {
	// Name is the role that runs all of the application.
	Name string
	// Services are the parts that have tables. Each is a role too, and may have a database of its own.
	Services []Service
	// Roles are any further roles, which split the work of a single service.
	Roles    []string
	Settings func() settings.List
	// Allowlist lists the events, alerts and audit checks that a read token may see in full.
	Allowlist ops.Allowlist
	// PayloadSources rebuild the events that it stores without a payload.
	PayloadSources []bus.PayloadSource
	// CheckSetUp refuses settings under which a server could not do its work.
	CheckSetUp func(Config) error
	// Doctor returns the checks of `pabal doctor`.
	Doctor func(context.Context, *Doctor) []doctor.Check
	// Pages adds the console's pages. Where the application is not open, the console asks a peer to render them.
	Pages func(*console.Console) console.Section
	// AuditAcross compares the databases that `pabal audit` was given. It may return a note for the user.
	AuditAcross func(ctx context.Context, opened []*App, report *audit.Report) (note string, err error)
}

// Service is a set of tables. Its schema's name is its role.
type Service struct {
	db.Schema
	// Topics are the public topics that it publishes, which Kafka carries and webhooks may subscribe to.
	Topics []string
	// AfterRestore is what `pabal db restore` tells the user about a backup that holds these tables.
	AfterRestore []string
	// OnRestore changes a SQLite backup before it takes the database's place. The backup may be of an earlier release.
	OnRestore db.Work
}

// Running is what an open application adds to the process. Every field is optional.
type Running struct {
	Routes func(*web.API)
	// Checks are the invariants that the audit verifies.
	Checks []audit.Check
	// ClockRepairs correct stored times after a clock that ran ahead is put right.
	ClockRepairs []clock.Repair
	Gauges       []Gauge

	// Start runs once when a server starts, and Run runs beside the server until ctx ends.
	Start func(ctx context.Context) error
	Run   func(ctx context.Context)
	// Ready fails while a broker cannot be reached. Its error is public, at /readyz.
	Ready func(ctx context.Context) error
	Close func()

	// Paced names the subscriptions whose messages wait by design, so their backlog is not reported as lag.
	Paced []string
	// RunElsewhere names the subscriptions that this server must leave to another role, or to a queue.
	RunElsewhere []string
	// Relays names the subscriptions that send to a broker, whether or not these settings turn them on.
	Relays []string
}
