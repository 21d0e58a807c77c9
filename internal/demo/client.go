package demo

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"

	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// caller calls the demo's own API, with one person's token.
type caller struct {
	http       *http.Client
	url, token string
}

// ownAPI returns where this process reaches the API that it serves on listener.
func ownAPI(listener net.Listener) string {
	address := listener.Addr().String()
	if tcp, ok := listener.Addr().(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		address = net.JoinHostPort("127.0.0.1", strconv.Itoa(tcp.Port))
	}
	return "http://" + address + "/api/v1"
}

func (c caller) as(token string) caller {
	c.token = token
	return c
}

// apiError is an answer of the API that is not a success.
type apiError struct {
	call    string
	problem web.Problem
}

func (r *apiError) Error() string {
	return fmt.Sprintf("%s answered %s: %s", r.call, r.problem.Code, r.problem.Detail)
}

// send makes one call of the API. body is nil for a request that has none.
func send[Answer any](ctx context.Context, c caller, method, path string, body any) (answer Answer, err error) {
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return answer, err
		}
	}
	return sendBytes[Answer](ctx, c, method, path, "application/json", encoded.Bytes())
}

func sendBytes[Answer any](ctx context.Context, c caller, method, path, contentType string,
	body []byte) (answer Answer, err error) {
	request, err := http.NewRequestWithContext(ctx, method, c.url+path, bytes.NewReader(body))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Authorization", "Bearer "+c.token)
	response, err := c.http.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		return answer, err
	}
	if response.StatusCode < http.StatusBadRequest {
		return answer, json.Unmarshal(content, &answer)
	}
	refusal := &apiError{call: method + " " + path}
	if err := json.Unmarshal(content, &refusal.problem); err != nil {
		return answer, fmt.Errorf("%s answered %s: %w", refusal.call, response.Status, err)
	}
	return answer, refusal
}

func get[Answer any](ctx context.Context, c caller, path string) (Answer, error) {
	return send[Answer](ctx, c, http.MethodGet, path, nil)
}

func post[Answer any](ctx context.Context, c caller, path string, body any) (Answer, error) {
	return send[Answer](ctx, c, http.MethodPost, path, body)
}
