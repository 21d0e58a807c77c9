package app

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert/notify"
	"github.com/pabal-dev/pabal/internal/backbone/breaker"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// Config is every setting of one process. It declares the general ones; each package declares its own.
type Config struct {
	Listen, PublicURL string
	// Roles are as the user wrote them, such as "all". Use HasRole to learn whether one runs.
	Roles, Peers                               []string
	Timezone                                   *time.Location
	Language                                   lang.Code
	AdminToken, AuthSecret, DatabaseURL        settings.Secret
	MaxConnections                             int
	ShutdownTimeout, Retention, ConsoleSession time.Duration
	AuditCron, LogFormat, OTLPEndpoint         string
	SMTPURL                                    settings.Secret
	MailFrom                                   string
	LogLevel                                   slog.Level

	HTTP    web.Options
	Bus     bus.Options
	Cron    cron.Options
	Breaker breaker.Options
	Kafka   kafka.Options
	Webhook webhook.Options
	Alert   notify.Options
	// Modules are the applications, which hold their own settings.
	Modules []Module

	// WithoutBrokers opens the database without subscribing it to Kafka or SQS. No setting sets it.
	WithoutBrokers bool
}

// DefaultConfig returns the settings that apply when none is given. It gives the modules their defaults too.
func DefaultConfig(modules ...Module) Config {
	c := Config{Modules: modules}
	c.Settings().Reset()
	return c
}

// Settings binds every setting of the program to its field.
func (c *Config) Settings() settings.List {
	all := c.generalSettings()
	for _, d := range c.descriptions() {
		if d.Settings != nil {
			all = append(all, d.Settings()...)
		}
	}
	return slices.Concat(all, c.HTTP.Settings(), c.Bus.Settings(), c.Cron.Settings(), c.Breaker.Settings(),
		c.Kafka.Settings(), c.Webhook.Settings(), c.Alert.Settings())
}

func (c *Config) generalSettings() settings.List {
	names := c.roleNames()
	roles := func(text string) ([]string, error) { return settings.ListOf(text, settings.OneOf(names...)) }
	return settings.List{
		settings.New("listen", "127.0.0.1:8080", &c.Listen, settings.ListenAddress,
			"Address that the HTTP server listens on").ShownInHelp().Common(),
		settings.New("public_url", "", &c.PublicURL, settings.Optional(settings.HTTPURL),
			"Address at which people reach this server, for the links in messages, feeds and the sitemap; "+
				"without it, the address that it listens on"),
		settings.New("roles", roleAll, &c.Roles, roles,
			"What this process runs: any of "+settings.Alternatives(names)).Completing(names...).ShownInHelp().Common(),
		settings.New("peers", "", &c.Peers, settings.OptionalList(settings.HTTPURL),
			"Processes on other databases, whose traces, dead letters and console pages this one shows too; "+
				"give their addresses, and give them the same auth_secret"),
		settings.New("timezone", "Asia/Seoul", &c.Timezone, settings.Timezone,
			"Time zone of schedules, typed dates and daily figures").Common(),
		settings.New("admin_token", "", &c.AdminToken, adminToken,
			"Admin token of at least 16 characters; without it, one is made at first start and shown once").Common(),
		settings.New("auth_secret", "", &c.AuthSecret, signingSecret,
			"Signs users' tokens; without it, one is made at first start and stored. "+
				"Services on separate databases must share one").Common(),
		settings.Choice("language", "ko", &c.Language, []string{"ko", "en"},
			"Language of notices and of the console, for people who have chosen none: ko or en").Common(),
		settings.New("shutdown_timeout", "10s", &c.ShutdownTimeout, settings.DurationOrZero,
			"How long running work may take to finish at shutdown"),
		settings.New("retention", "7d", &c.Retention, settings.Duration,
			"How long finished events, runs, resolved alerts and idempotency keys are kept").Common(),
		settings.New("audit_cron", "0 5 * * *", &c.AuditCron, settings.Schedule,
			"When the job audit checks every invariant, and alerts if one is broken"),
		settings.New("console.session_lifetime", "12h", &c.ConsoleSession, settings.Duration,
			"How long a browser stays signed in to the console"),
		settings.New("log.level", "info", &c.LogLevel, settings.LogLevel,
			"Least severe level that is logged: debug, info, warn or error").Completing("debug", "info", "warn", "error").
			ShownInHelp().Common(),
		settings.Choice("log.format", "text", &c.LogFormat, []string{"text", "json"},
			"Form of log lines: text or json"),
		settings.New("database.url", "sqlite:pabal.db", &c.DatabaseURL, databaseURL,
			"The database: sqlite:FILE, postgres://... or mysql://...").ShownInHelp().Common(),
		settings.New("database.max_connections", "16", &c.MaxConnections, settings.Between(2, 10_000),
			"Most connections that one process opens; at least 2"),
		settings.New("smtp.url", "", &c.SMTPURL, settings.PastedKey,
			"Mail server, as smtp://[USER:PASSWORD@]HOST:PORT or smtps://...; without it, no mail is sent").Common(),
		settings.New("smtp.from", "Pabal <pabal@localhost>", &c.MailFrom, settings.Line, "Sender of the mail").Common(),
		settings.New("trace.otlp_endpoint", "", &c.OTLPEndpoint, settings.Optional(settings.HTTPURL),
			"OTLP/HTTP URL that traces are exported to"),
	}
}

// mailTimeout covers one mail of a watch, which may carry a workbook.
const mailTimeout = time.Minute

// mailSender returns nil if there is no mail server.
func (c Config) mailSender() (*mail.Sender, error) {
	if c.SMTPURL == "" {
		return nil, nil
	}
	return mail.NewSender(mail.Options{URL: c.SMTPURL.Reveal(), From: c.MailFrom, Timeout: mailTimeout})
}

// Address is where a message's reader reaches this server, with no final slash, or "" if that is not known. A server
// that listens on one address is reached there, unless public_url says otherwise.
func (c Config) Address() string {
	if c.PublicURL != "" {
		return strings.TrimRight(c.PublicURL, "/")
	}
	if c.ListensEverywhere() || strings.HasSuffix(c.Listen, ":0") {
		return ""
	}
	return "http://" + c.Listen
}

// ListensEverywhere reports whether listen names no one host.
func (c Config) ListensEverywhere() bool {
	host, _, _ := net.SplitHostPort(c.Listen) // the setting has been checked
	return host == "" || net.ParseIP(host).IsUnspecified()
}

// ConsoleURL is the console's address under Address, or "" if that is not known.
func (c Config) ConsoleURL() string {
	if c.Address() == "" {
		return ""
	}
	return c.Address() + console.Path
}

// databaseURL checks only the scheme; the rest is the driver's to judge.
func databaseURL(text string) (settings.Secret, error) {
	for _, scheme := range []string{"sqlite:", "postgres:", "postgresql:", "mysql:"} {
		if strings.HasPrefix(text, scheme) {
			return settings.Secret(text), nil
		}
	}
	return "", errors.New("write sqlite:FILE, postgres://USER:PASSWORD@HOST/DATABASE or mysql://USER:PASSWORD@HOST/DATABASE")
}

const minSecretLength = 16

// signingSecret counts bytes, which are what a signature's strength depends on.
func signingSecret(text string) (settings.Secret, error) { return longSecret(text, len(text)) }

func adminToken(text string) (settings.Secret, error) { return longSecret(text, len([]rune(text))) }

func longSecret(text string, length int) (settings.Secret, error) {
	if text != "" && length < minSecretLength {
		return "", fmt.Errorf("write at least %d random characters, such as `openssl rand -hex 32` prints", minSecretLength)
	}
	return settings.SecretLine(text)
}
