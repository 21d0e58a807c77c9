//go:build unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// member is a place in the fleet, which one process after another fills.
type member struct {
	splitService
	name  string
	roles []string
}

// fleet keeps a process running in each place, as a service manager does. Only next may be
// called outside the test's goroutine.
type fleet struct {
	t       *testing.T
	logs    string
	members []*member
}

// silent keeps a failure from printing the output of a thousand processes, which is in files.
type silent struct{ testing.TB }

func (silent) Logf(string, ...any) {}

func (f *fleet) add(w *world, roles ...string) {
	m := &member{name: fmt.Sprint(len(f.members), "-", roles[0]), roles: roles}
	m.world = w.with("PABAL_ROLES", strings.Join(roles, ","))
	m.t = silent{f.t}
	f.members = append(f.members, m)
}

func (m *member) has(role string) bool {
	return slices.Contains(m.roles, role) || slices.Contains(m.roles, "all") ||
		slices.Contains(m.roles, "shop") && slices.Contains(shoptest.Roles(), role)
}

func (m *member) isUp() bool { return m.target.Load() != nil }

func (f *fleet) next(role string) string {
	for _, i := range rand.Perm(len(f.members)) {
		if target := f.members[i].target.Load(); target != nil && f.members[i].has(role) {
			return target.String()
		}
	}
	return ""
}

// keeper returns the first member with a role, whose database holds that role's tables.
func (f *fleet) keeper(role string) *member {
	return f.members[slices.IndexFunc(f.members, func(m *member) bool { return m.has(role) })]
}

// keepers returns one member for each database.
func (f *fleet) keepers() []*member {
	return slices.CompactFunc(slices.Clone(f.members), func(a, b *member) bool { return a.db() == b.db() })
}

func (f *fleet) start() {
	f.t.Cleanup(f.killAll)
	dbtest.Until(f.t, "every process is up", f.tend)
}

var servingLine = regexp.MustCompile(`msg=serving url=(\S+) `)

// tend starts what is missing, and reports whether all are up. A process may fail to start while
// its database is down, but one that has been up must outlast every fault.
func (f *fleet) tend() (allUp bool) {
	allUp = true
	for _, m := range f.members {
		if m.running != nil && m.running.hasEnded() {
			assert.False(f.t, m.isUp(), "%s ended by itself: %v", m.name, m.running.command.ProcessState)
			f.kill(m)
		}
		if m.running == nil {
			m.running = m.startServing()
		}
		if !m.isUp() {
			m.probe()
		}
		allUp = allUp && m.isUp()
	}
	return allUp
}

// probe must not wait long: a process listens before it answers.
func (m *member) probe() {
	line := servingLine.FindStringSubmatch(m.running.stderr.String())
	if line == nil {
		return
	}
	response, err := (&http.Client{Timeout: 200 * time.Millisecond}).Get(line[1] + "/healthz")
	if err != nil {
		return
	}
	require.NoError(m.t, response.Body.Close())
	target, err := url.Parse(line[1])
	require.NoError(m.t, err)
	m.target.Store(target)
}

func (f *fleet) kill(m *member) {
	m.running.kill()
	m.target.Store(nil)
	f.log(m.name, "%s-- %v", &m.running.stderr, m.running.command.ProcessState)
	m.running = nil
}

func (f *fleet) killAll() {
	for _, m := range f.members {
		if m.running != nil {
			f.kill(m)
		}
	}
}

func (f *fleet) log(name, format string, args ...any) {
	file, err := os.OpenFile(filepath.Join(f.logs, name+".log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	require.NoError(f.t, err)
	_, err = fmt.Fprintf(file, format+"\n", args...)
	require.NoError(f.t, err)
	require.NoError(f.t, file.Close())
}
