package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"syscall"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

const windowsAddressInUse = syscall.Errno(10048)

// Listen checks that a server could listen at address, or that a Pabal does already.
func Listen(ctx context.Context, client *fetch.Client, address string) Result {
	listener, err := net.Listen("tcp", address)
	if err == nil {
		_ = listener.Close() // nothing was accepted
		return Pass("%s is free; no server runs there", address)
	}
	if !errors.Is(err, syscall.EADDRINUSE) && !errors.Is(err, windowsAddressInUse) {
		return Fail("set listen to an address of this machine, with a port that this user may open", err)
	}

	host, port, _ := net.SplitHostPort(address)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	base := "http://" + net.JoinHostPort(host, port)
	var document struct {
		Info struct{ Title, Version string }
	}
	reply, _ := client.Send(ctx, http.MethodGet, base+"/openapi.json", nil, nil) // whatever fails here is no Pabal
	if json.Unmarshal(reply.Body, &document) != nil || document.Info.Title != "Pabal" {
		return Fail("stop that program, or set listen to another address", errors.New(address+" is taken by a program that is not Pabal"))
	}
	if reply, err = client.Send(ctx, http.MethodGet, base+"/readyz", nil, nil); err != nil || reply.Status != http.StatusOK {
		return Warn("its log says which connection it lacks", "Pabal %.64s serves at %s, but is not ready", document.Info.Version, address)
	}
	return Pass("Pabal %.64s serves at %s, and is ready", document.Info.Version, address)
}
