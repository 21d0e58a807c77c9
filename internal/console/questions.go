package console

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Question asks one service for data, here or at the peer that runs it. Its input and its answer must survive JSON.
type Question[In, Out any] func(*Visit, In) (Out, error)

// Gather is Show for a part that needs several services. It is drawn by the process that the browser talks to, which
// knows the peers, so load must reach every service through a Question. service decides who may see the part.
func Gather[T any](service, name string, load func(*Visit) (T, error)) Part {
	p := Show(service, name, load)
	p.gathers = true
	return p
}

// NewQuestion serves a question to peers, and returns the way to ask it. It checks no access: the asker's page has.
func NewQuestion[In, Out any](c *Console, service, name string,
	answer func(context.Context, In) (Out, error)) Question[In, Out] {
	path := Path + "questions/" + name
	c.api.Mount("POST "+path, func(w http.ResponseWriter, r *http.Request) {
		var in In
		var out Out
		var err error
		switch {
		case !c.isFromPeer(r):
			err = apperr.New(apperr.Unauthorized, "NOT_A_PEER", "only a process with the same auth_secret may ask this")
		case !c.runsHere(service):
			err = errNotRunning
		case json.NewDecoder(http.MaxBytesReader(w, r.Body, maxFormBytes)).Decode(&in) != nil:
			err = apperr.InvalidField("form", "CUT_SHORT", "did not arrive whole")
		default:
			out, err = answer(r.Context(), in)
		}
		if err != nil {
			c.api.Refuse(w, r, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(out) // the peer has left
	})
	return func(v *Visit, in In) (out Out, _ error) {
		if c.runsHere(service) {
			return answer(v.Context(), in)
		}
		question, err := json.Marshal(in)
		if err != nil {
			return out, err
		}
		reply, err := c.putToPeer(v, service, path, question)
		if err == nil {
			err = json.Unmarshal(reply, &out)
		}
		return out, err
	}
}

func (c *Console) putToPeer(v *Visit, service, path string, question []byte) ([]byte, error) {
	peer, err := c.peerRunning(v, service)
	if err != nil {
		return nil, err
	}
	header, badHeader := c.api.OnBehalf(v.Context()) // so that the peer's limits count the visitor's address
	signed, badToken := c.Peers.Token()
	if err := errors.Join(badHeader, badToken); err != nil {
		return nil, err
	}
	header.Set("Authorization", "Bearer "+signed)
	reply, err := c.Peers.Post(v.Context(), peer+path, header, question)
	if err == nil {
		if reply.Status == http.StatusOK {
			return reply.Body, nil
		}
		refusal := web.ReadRefusal(reply.Header, reply.Body)
		if refusal != nil && refusal.Code != errNotRunning.Code && refusal.Code != "NOT_A_PEER" {
			return nil, refusal
		}
		err = peerIsAStranger(reply.Status)
	}
	c.servicePeers.Delete(service)
	return nil, peerUnavailable(peer, err)
}

// RunsNowhere reports whether a Question failed only because no process runs its service.
func RunsNowhere(err error) bool { return errors.Is(err, errNotRunning) }
