// Package trace carries W3C trace context from a request through events to outside calls,
// and exports spans over OTLP when asked to.
package trace

import (
	"context"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	otel "go.opentelemetry.io/otel/trace"
)

// Tracer starts spans. The zero value passes context on and exports nothing.
type Tracer struct {
	provider *sdk.TracerProvider
}

// New returns a tracer that exports to an OTLP/HTTP endpoint, or the zero Tracer for "".
func New(ctx context.Context, endpoint string) (Tracer, error) {
	if endpoint == "" {
		return Tracer{}, nil
	}
	target, err := ExportURL(endpoint)
	if err != nil {
		return Tracer{}, err
	}
	exporter, err := otlptracehttp.New(ctx, otlptracehttp.WithEndpointURL(target))
	if err != nil {
		return Tracer{}, fmt.Errorf("OTLP exporter: %w", err)
	}
	return Tracer{provider: sdk.NewTracerProvider(
		sdk.WithBatcher(exporter),
		sdk.WithIDGenerator(orderedIDs{}),
		sdk.WithResource(resource.NewSchemaless(attribute.String("service.name", "pabal"))),
	)}, nil
}

// ExportURL returns where spans are posted: the endpoint, with OTLP's usual path unless it has one.
func ExportURL(endpoint string) (string, error) {
	target, err := url.Parse(endpoint)
	if err != nil {
		return "", fmt.Errorf("OTLP endpoint: %w", err)
	}
	if target.Path == "" || target.Path == "/" {
		target.Path = "/v1/traces"
	}
	return target.String(), nil
}

// Start begins a span under the one in ctx, or a new trace. Call end with the outcome.
func (t Tracer) Start(ctx context.Context, name string) (_ context.Context, end func(error)) {
	if t.provider == nil {
		if !otel.SpanContextFromContext(ctx).IsValid() {
			traceID, spanID := orderedIDs{}.NewIDs(ctx)
			ctx = context.WithValue(ctx, localTraceKey{}, traceID.String())
			ctx = Resume(ctx, Position{TraceID: traceID.String(), SpanID: spanID.String()})
		}
		return ctx, func(error) {}
	}
	ctx, span := t.provider.Tracer("pabal").Start(ctx, name)
	return ctx, func(err error) {
		if err != nil {
			span.SetStatus(codes.Error, err.Error())
		}
		span.End()
	}
}

// Close sends the spans that are still buffered.
func (t Tracer) Close(ctx context.Context) error {
	if t.provider == nil {
		return nil
	}
	return t.provider.Shutdown(ctx)
}

// Position is a place in a trace, in the hexadecimal form that is stored with an event.
type Position struct {
	TraceID, SpanID string
}

// Current returns the position of ctx, or outside any trace the zero Position.
func Current(ctx context.Context) Position {
	span := otel.SpanContextFromContext(ctx)
	if !span.IsValid() {
		return Position{}
	}
	return Position{TraceID: span.TraceID().String(), SpanID: span.SpanID().String()}
}

// StartOf returns the start of the trace that a UUID names, so that an event or a run needs no
// second id.
func StartOf(uuid string) Position {
	id := strings.ToLower(strings.ReplaceAll(uuid, "-", ""))
	return Position{TraceID: id, SpanID: id[len(id)/2:]}
}

// Resume continues the trace at p. An unreadable position leaves ctx as it is.
func Resume(ctx context.Context, p Position) context.Context {
	traceID, traceErr := otel.TraceIDFromHex(p.TraceID)
	spanID, spanErr := otel.SpanIDFromHex(p.SpanID)
	if traceErr != nil || spanErr != nil {
		return ctx
	}
	return otel.ContextWithSpanContext(ctx, otel.NewSpanContext(otel.SpanContextConfig{
		TraceID: traceID, SpanID: spanID, TraceFlags: otel.FlagsSampled, Remote: true,
	}))
}

// localTraceKey holds the id of a trace that began in this process and is not exported. Join may replace such a trace.
type localTraceKey struct{}

// Join moves ctx into the trace that a UUID names, unless it is in one that a caller, an event or
// an exporter already knows.
func Join(ctx context.Context, uuid string) context.Context {
	if id := Current(ctx).TraceID; id != "" && id != ctx.Value(localTraceKey{}) {
		return ctx
	}
	return Resume(ctx, StartOf(uuid))
}

// Extract continues the trace that a request's traceparent header names.
func Extract(ctx context.Context, header http.Header) context.Context {
	return propagation.TraceContext{}.Extract(ctx, propagation.HeaderCarrier(header))
}

// Inject writes the trace of ctx as a traceparent header.
func Inject(ctx context.Context, header http.Header) {
	propagation.TraceContext{}.Inject(ctx, propagation.HeaderCarrier(header))
}

// orderedIDs starts trace ids with the time, so that the index on them grows at one end.
// The low half stays random, as W3C Trace Context asks.
type orderedIDs struct{}

func (g orderedIDs) NewIDs(ctx context.Context) (otel.TraceID, otel.SpanID) {
	var id otel.TraceID
	binary.BigEndian.PutUint64(id[:8], uint64(time.Now().UnixNano()))
	binary.BigEndian.PutUint64(id[8:], rand.Uint64())
	return id, g.NewSpanID(ctx, id)
}

func (orderedIDs) NewSpanID(context.Context, otel.TraceID) otel.SpanID {
	var id otel.SpanID
	binary.BigEndian.PutUint64(id[:], rand.Uint64()|1)
	return id
}

// Traceparent returns p as the value of a W3C traceparent header.
func (p Position) Traceparent() string {
	header := http.Header{}
	Inject(Resume(context.Background(), p), header)
	return header.Get("Traceparent")
}

// ParseTraceparent returns the position that a header's value names, or the zero Position.
func ParseTraceparent(value string) Position {
	return Current(Extract(context.Background(), http.Header{"Traceparent": {value}}))
}
