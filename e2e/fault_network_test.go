//go:build unix

package e2e

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	toxiproxy "github.com/Shopify/toxiproxy/v2/client"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// toxiproxyProgram builds the tool that go.mod names. It is a process of its own so that the race
// detector judges only our code.
var toxiproxyProgram = sync.OnceValues(func() (string, error) {
	build := exec.Command("go", "tool", "-n", "github.com/Shopify/toxiproxy/v2/cmd/server")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	path, err := build.Output()
	return strings.TrimSpace(string(path)), err
})

// toxicNetwork is a toxiproxy, with a link to each server that the processes use.
type toxicNetwork struct {
	t      testing.TB
	client *toxiproxy.Client
	links  []*toxiproxy.Proxy
}

func startNetwork(t testing.TB) *toxicNetwork {
	program, err := toxiproxyProgram()
	require.NoError(t, err)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	command := exec.Command(program, "-host", "127.0.0.1", "-port", fmt.Sprint(free.Addr().(*net.TCPAddr).Port))
	command.Env, command.SysProcAttr = []string{"LOG_LEVEL=fatal"}, childAttributes
	require.NoError(t, command.Start())
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })

	n := &toxicNetwork{t: t, client: toxiproxy.NewClient(free.Addr().String())}
	dbtest.Until(t, "toxiproxy answers", func() bool {
		_, err := n.client.Proxies()
		return err == nil
	})
	return n
}

// link returns the link of that name, which it makes at first use.
func (n *toxicNetwork) link(name, upstream string) *toxiproxy.Proxy {
	for _, link := range n.links {
		if link.Name == name {
			return link
		}
	}
	link, err := n.client.CreateProxy(name, "127.0.0.1:0", upstream)
	require.NoError(n.t, err)
	n.links = append(n.links, link)
	return link
}

// via returns a URL that reaches the same server through a link.
func (n *toxicNetwork) via(name, rawURL string) string {
	address, err := url.Parse(rawURL)
	require.NoError(n.t, err)
	address.Host = n.link(name, address.Host).Listen
	return address.String()
}

// far is via for an outside service. Its answers take a while, so that a kill can fall between
// what it has done and what it has said.
func (n *toxicNetwork) far(name, rawURL string) string {
	linked := n.via(name, rawURL)
	_, err := n.link(name, "").AddToxic("distance", "latency", "downstream", 1, toxiproxy.Attributes{"latency": 25, "jitter": 20})
	require.NoError(n.t, err)
	return linked
}

// harm is something that befalls every connection of a link.
type harm struct {
	name, toxic, stream string
	attributes          toxiproxy.Attributes
}

var harms = []harm{
	{"cut", "reset_peer", "upstream", nil},
	// Requests still arrive, so a commit or a charge happens and its caller cannot know.
	{"lost answers", "timeout", "downstream", nil},
	{"delay", "latency", "downstream", toxiproxy.Attributes{"latency": 400, "jitter": 300}},
}

func (n *toxicNetwork) inflict(h harm, link *toxiproxy.Proxy) (undo func()) {
	_, err := link.AddToxic("harm", h.toxic, h.stream, 1, h.attributes)
	require.NoError(n.t, err)
	return func() { require.NoError(n.t, link.RemoveToxic("harm")) }
}
