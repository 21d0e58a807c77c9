package compat_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/news/tagger"
	"github.com/pabal-dev/pabal/internal/program"
)

func (s surface) addSettings() {
	// These defaults say where data is, or what it means. The others are tuning.
	binding := []string{"listen", "roles", "timezone", "language", "database.url", "retention", "news.topic", "kafka.topic_prefix", "search.index"}
	for _, row := range linesOf(strings.ReplaceAll(new(programtest.DefaultConfig()).Settings().Reference(), "`", ""))[2:] {
		cells := strings.Split(strings.TrimPrefix(row, "| "), " | ")
		for variable := range strings.SplitSeq(cells[1], ", ") {
			s.promise("setting "+cells[0], "variable "+variable)
		}
		if slices.Contains(binding, cells[0]) {
			s.promise("setting "+cells[0], "default "+cells[2])
		}
	}
}

func (s surface) addCommands() { s.addCommand(program.Pabal().Commands()) }

func (s surface) addCommand(command *cobra.Command) {
	subject := "command " + command.CommandPath()
	s.promise(subject, "exists")
	for _, choice := range command.ValidArgs {
		s.promise(subject, "takes "+choice)
	}
	for count := range 3 {
		if !command.HasSubCommands() && command.ValidateArgs(make([]string, count)) == nil {
			s.promise(subject, fmt.Sprintf("takes %d arguments", count))
		}
	}
	command.LocalFlags().VisitAll(func(f *pflag.Flag) {
		name := subject + " --" + f.Name
		s.promise(name, f.Value.Type())
		if single, repeats := strings.CutSuffix(f.Value.Type(), "Array"); repeats { // it can still be given once
			s.promise(name, single)
		}
		if f.Shorthand != "" {
			s.promise(name, "also -"+f.Shorthand)
		}
		if command.HasParent() && f.DefValue != "" { // the root's flags are the settings
			s.promise(name, "default "+f.DefValue)
		}
		if f.Annotations[cobra.BashCompOneRequiredFlag] != nil {
			s.caveat(subject, name, "required")
		}
	})
	for _, child := range command.Commands() {
		s.addCommand(child)
	}
}

// addOutputs runs commands on the first release's database, and records the fields that they print.
func (s surface) addOutputs(t *testing.T) {
	w, f := restore(t, firstVersion, dbtest.NewURL(t, db.SQLite))
	var environ []string
	for name, value := range w.variables {
		environ = append(environ, name+"="+value)
	}
	run := func(command string, args ...string) []byte {
		var stdout, stderr bytes.Buffer
		program.Pabal().Run(t.Context(), append(strings.Fields(command), args...), environ, &stdout, &stderr)
		require.NotEmpty(t, stdout.Bytes(), "pabal %s: %s", command, &stderr)
		return stdout.Bytes()
	}
	addExport := func(export string, flags ...string) {
		for row := range bytes.Lines(run(export, append(flags, "--format", "jsonl")...)) {
			s.addValue(t, "output "+export+" row", row)
		}
		header := linesOf(strings.TrimPrefix(string(run(export, append(flags, "--format", "csv")...)), "\ufeff"))[0]
		for i, column := range strings.Split(strings.TrimSpace(header), ",") {
			s.promise("output "+export, fmt.Sprintf("column %02d %s", i+1, column))
		}
	}
	for _, export := range []string{"crawl export products", "crawl export changes", "news export", "shop export orders", "shop export products"} {
		addExport(export)
	}
	addExport("crawl export drops", "--since", beginning().Format(time.DateOnly))

	folder := t.TempDir()
	sellers, products := filepath.Join(folder, "sellers.csv"), filepath.Join(folder, "products.csv")
	require.NoError(t, os.WriteFile(sellers, []byte("login,name,cron\nbomnal,봄날,0 4 1 1 *\n"), 0o644))
	require.NoError(t, os.WriteFile(products, []byte("sku,name,price,stock\n007,약과,9900,3\n"), 0o644))
	for _, line := range [][]string{
		{"version"}, {"db migrate"}, {"db backup", filepath.Join(folder, "backup.db")}, {"audit"},
		{"jobs list"}, {"tokens list"}, {"tokens create", "reader", "--scope", "read"},
		{"dead list"}, {"dead show", "1"}, {"dead discard", "1"}, {"news search", "산불"}, {"news collect"}, {"crawl run", "hanul"},
		{"crawl sellers import", sellers}, {"shop products import", products, "--store", f.StoreID}, {"jobs run", "user-prune"},
	} {
		s.addValue(t, "output "+line[0]+" json", run(line[0], append(line[1:], "--json")...))
	}

	// The fixture has only sellers on MustIt, and no undercut.
	w.shopify.Update(w.shopify.Products()[0].ID, func(p *shopbox.Product) { p.Price = money.Whole(1) })
	run("crawl run", "http://"+w.shopifyAddress)
	run("crawl run", "http://"+w.pagesAddress, "--own")
	addExport("crawl export undercuts")
	s.addValue(t, "output crawl inspect json", run("crawl inspect", "http://"+w.shopifyAddress, "--json"))
	s.addValue(t, "output crawl sellers list json", run("crawl sellers list", "--json"))
	s.addValue(t, "output crawl run --all json", run("crawl run", "--all", "--json"))

	// Nor has it an emergency text, or an article with a place.
	w.news.Publish(time.Now())
	w.news.Texts.Add(newsbox.InventText(1, time.Now()))
	run("news collect")
	addExport("news export")
	addExport("news export --texts")
	addExport("news export --counts region,kind,month")
	s.addValue(t, "output news search json", run("news search --incidents --json"))
	s.addValue(t, "output news search --texts json", run("news search --texts 지어낸 --json"))
	s.addType(t, "output news tag json", reflect.TypeFor[tagger.Tags](), fromPabal) // it reads standard input

	// One needs a server, and what the other prints depends on the machine.
	s.addType(t, "output db copy json", reflect.TypeFor[db.Copied](), fromPabal)
	s.addType(t, "output doctor json.checks[]", reflect.TypeFor[doctor.Result](), fromPabal)
}

func (s surface) addValue(t *testing.T, subject string, value json.RawMessage) {
	switch bytes.TrimSpace(value)[0] {
	case '{':
		for name, field := range decode[map[string]json.RawMessage](t, value) {
			s.promise(subject, "has "+name)
			s.addValue(t, subject+"."+name, field)
		}
	case '[':
		s.promise(subject, "array")
		for _, element := range decode[[]json.RawMessage](t, value) {
			s.addValue(t, subject+"[]", element)
		}
	case '"':
		s.promise(subject, "string")
	case 't', 'f':
		s.promise(subject, "boolean")
	case 'n': // null tells no type
	default:
		s.promise(subject, "number")
	}
}
