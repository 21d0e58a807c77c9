package web

import (
	"context"
	"time"
)

// Wrapped is the form of a single object in the routes that put it in an envelope.
type Wrapped[T any] struct {
	Success   bool      `json:"success"`
	Data      T         `json:"data"`
	Timestamp time.Time `json:"timestamp"`
	RequestID string    `json:"requestId"`
}

// Wrap returns data in its envelope.
func Wrap[T any](ctx context.Context, data T, now time.Time) Wrapped[T] {
	return Wrapped[T]{Success: true, Data: data, Timestamp: now, RequestID: RequestID(ctx)}
}
