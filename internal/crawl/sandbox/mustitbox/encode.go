package mustitbox

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
)

const (
	typeJSON = "application/json"
	typeHTML = "text/html; charset=utf-8"
	typeText = "text/plain; charset=utf-8"
)

// object is a JSON object of a reply.
type object map[string]any

// encoder builds one reply. It keeps the first error, so that building reads straight through.
type encoder struct {
	shuffle *rand.Rand // nil unless the site is shuffled
	err     error
}

func (s *Site) newEncoder() *encoder {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.switches.shuffled {
		return &encoder{}
	}
	s.replies++
	return &encoder{shuffle: seeded(s.replies)}
}

func (e *encoder) encode(value any) json.RawMessage {
	raw, err := json.Marshal(value)
	e.note(err)
	return raw
}

// reorder shuffles, on a shuffled site, values whose order means nothing.
func reorder[T any](e *encoder, values []T) []T {
	if e.shuffle != nil {
		e.shuffle.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	}
	return values
}

func (e *encoder) note(err error) {
	if e.err == nil {
		e.err = err
	}
}

func (e *encoder) send(w http.ResponseWriter, reply any) {
	document := e.encode(reply)
	if e.shuffle != nil && e.err == nil {
		document = e.disguise(document)
	}
	if e.err != nil {
		http.Error(w, "mustitbox: "+e.err.Error(), http.StatusInternalServerError)
		return
	}
	write(w, http.StatusOK, typeJSON, string(document))
}

// disguise reorders the keys of every object in a compact value, and turns "" into null.
func (e *encoder) disguise(value json.RawMessage) json.RawMessage {
	var parts [][]byte
	switch {
	case string(value) == `""`:
		return json.RawMessage("null")
	case value[0] == '[':
		var elements []json.RawMessage
		e.note(json.Unmarshal(value, &elements))
		for _, element := range elements {
			parts = append(parts, e.disguise(element))
		}
		return fmt.Appendf(nil, "[%s]", bytes.Join(parts, []byte(",")))
	case value[0] == '{':
		var members map[string]json.RawMessage
		e.note(json.Unmarshal(value, &members))
		for _, key := range reorder(e, slices.Sorted(maps.Keys(members))) {
			parts = append(parts, fmt.Appendf(nil, "%s:%s", e.encode(key), e.disguise(members[key])))
		}
		return fmt.Appendf(nil, "{%s}", bytes.Join(parts, []byte(",")))
	default:
		return value
	}
}

func writeStatus(w http.ResponseWriter, code int) {
	write(w, code, typeJSON, fmt.Sprintf(`{"status":%d,"message":%q}`, code, http.StatusText(code)))
}

func write(w http.ResponseWriter, code int, contentType, body string) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(code)
	_, _ = io.WriteString(w, body) // A client that has left needs no answer.
}
