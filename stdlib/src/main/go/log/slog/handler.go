package slog

import (
	"context"
	"errors"
	"io"
	"slices"
)

// Handler does something with each record. Its methods may be called concurrently.
type Handler interface {
	Enabled(context.Context, Level) bool
	Handle(context.Context, Record) error
	WithAttrs(attrs []Attr) Handler
	WithGroup(name string) Handler
}

// HandlerOptions configure a TextHandler or a JSONHandler.
type HandlerOptions struct {
	AddSource bool

	// Level is the least that is logged, LevelInfo if it is nil.
	Level Leveler

	// ReplaceAttr rewrites each Attr that is no group, or drops it by giving the zero Attr.
	ReplaceAttr func(groups []string, a Attr) Attr
}

// The keys of a record's own parts.
const (
	TimeKey    = "time"
	LevelKey   = "level"
	MessageKey = "msg"
	SourceKey  = "source"
)

// TextHandler writes a line of key=value pairs for each record.
type TextHandler struct{ layout }

func NewTextHandler(w io.Writer, opts *HandlerOptions) *TextHandler {
	return &TextHandler{newLayout(w, opts, false)}
}

func (h *TextHandler) Enabled(_ context.Context, level Level) bool { return h.enabled(level) }
func (h *TextHandler) Handle(_ context.Context, r Record) error    { return h.write(r) }
func (h *TextHandler) WithAttrs(attrs []Attr) Handler              { return &TextHandler{h.withAttrs(attrs)} }
func (h *TextHandler) WithGroup(name string) Handler               { return &TextHandler{h.withGroup(name)} }

// JSONHandler writes a line with a JSON object for each record.
type JSONHandler struct{ layout }

func NewJSONHandler(w io.Writer, opts *HandlerOptions) *JSONHandler {
	return &JSONHandler{newLayout(w, opts, true)}
}

func (h *JSONHandler) Enabled(_ context.Context, level Level) bool { return h.enabled(level) }
func (h *JSONHandler) Handle(_ context.Context, r Record) error    { return h.write(r) }
func (h *JSONHandler) WithAttrs(attrs []Attr) Handler              { return &JSONHandler{h.withAttrs(attrs)} }
func (h *JSONHandler) WithGroup(name string) Handler               { return &JSONHandler{h.withGroup(name)} }

// DiscardHandler is enabled for nothing.
var DiscardHandler Handler = discardHandler{}

type discardHandler struct{}

func (discardHandler) Enabled(context.Context, Level) bool  { return false }
func (discardHandler) Handle(context.Context, Record) error { return nil }
func (h discardHandler) WithAttrs([]Attr) Handler           { return h }
func (h discardHandler) WithGroup(string) Handler           { return h }

// MultiHandler gives each record to all of its handlers that are enabled for it.
type MultiHandler struct{ handlers []Handler }

func NewMultiHandler(handlers ...Handler) *MultiHandler { return &MultiHandler{slices.Clone(handlers)} }

func (h *MultiHandler) Enabled(ctx context.Context, l Level) bool {
	return slices.ContainsFunc(h.handlers, func(each Handler) bool { return each.Enabled(ctx, l) })
}

func (h *MultiHandler) Handle(ctx context.Context, r Record) error {
	var errs []error
	for _, each := range h.handlers {
		if each.Enabled(ctx, r.Level) {
			errs = append(errs, each.Handle(ctx, r))
		}
	}
	return errors.Join(errs...)
}

func (h *MultiHandler) WithAttrs(attrs []Attr) Handler {
	return h.derive(func(each Handler) Handler { return each.WithAttrs(attrs) })
}

func (h *MultiHandler) WithGroup(name string) Handler {
	return h.derive(func(each Handler) Handler { return each.WithGroup(name) })
}

func (h *MultiHandler) derive(change func(Handler) Handler) Handler {
	derived := NewMultiHandler(h.handlers...)
	for i, each := range derived.handlers {
		derived.handlers[i] = change(each)
	}
	return derived
}
