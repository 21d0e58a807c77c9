package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

// Caller calls other Pabal processes with the token that this one would sign for itself.
type Caller struct {
	Client *fetch.Client
	Signer *token.Signer
}

type answer struct {
	status int
	// Code is that of a refusal, and TotalElements that of a list.
	Code          string
	TotalElements *int64
}

// Peer checks that a Pabal at url would show its dead letters to this one.
func (c Caller) Peer(ctx context.Context, url string) Result {
	return c.check(ctx, url, "/api/v1/ops/dead-letters?local=true&size=1",
		"check the setting peers, and that a Pabal runs there",
		func(a answer) bool { return a.status == http.StatusOK && a.TotalElements != nil })
}

// Service checks that a Pabal at url has a role of the shop, by a look-up of an id that nothing has.
func (c Caller) Service(ctx context.Context, role, url string) Result {
	fix := fmt.Sprintf("point shop.%[1]s_url at a running Pabal with the role %[1]s", role)
	return c.check(ctx, url, "/api/v1/"+role+"s/"+uuid.NewString(), fix, func(a answer) bool {
		return a.status == http.StatusNotFound && a.Code != "" && a.Code != "ROUTE_NOT_FOUND"
	})
}

func (c Caller) check(ctx context.Context, url, path, fix string, isRight func(answer) bool) Result {
	signed, err := c.Signer.SignForService()
	if err != nil {
		return Fail("check auth_secret", err)
	}
	reply, err := c.Client.Send(ctx, http.MethodGet, url+path, http.Header{"Authorization": {"Bearer " + signed}}, nil)
	if err != nil {
		return Fail(fix, fmt.Errorf("%s: %w", url, err))
	}
	a := answer{status: reply.Status}
	_ = json.Unmarshal(reply.Body, &a) // anything else has neither field
	switch {
	case isRight(a):
		return Pass("%s answers, and has the same auth_secret", url)
	case a.Code == "TOKEN_EXPIRED":
		return Fail("keep both machines' clocks by NTP", errors.New(url+" takes a new token for an expired one"))
	case a.Code == "UNAUTHORIZED":
		return Fail("give both processes the same auth_secret", errors.New(url+" refuses this process's token"))
	}
	return Fail(fix, fmt.Errorf("%s answered %d %.64s", url, a.status, a.Code))
}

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
		return Fail("stop that program, or set listen to another address",
			errors.New(address+" is taken by a program that is not Pabal"))
	}
	if reply, err = client.Send(ctx, http.MethodGet, base+"/readyz", nil, nil); err != nil || reply.Status != http.StatusOK {
		return Warn("its log says which connection it lacks",
			"Pabal %.64s serves at %s, but is not ready", document.Info.Version, address)
	}
	return Pass("Pabal %.64s serves at %s, and is ready", document.Info.Version, address)
}
