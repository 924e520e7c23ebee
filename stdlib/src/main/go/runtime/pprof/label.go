package pprof

import (
	"context"
	"maps"
	"slices"
)

// A LabelSet is pairs of a key and a value.
type LabelSet struct{ byKey map[string]string }

type labelsKey struct{}

// Labels takes keys and values in turn. The last value of a key holds.
func Labels(args ...string) LabelSet {
	if len(args)%2 != 0 {
		panic("uneven number of arguments to pprof.Labels")
	}
	set := LabelSet{map[string]string{}}
	for pair := range slices.Chunk(args, 2) {
		set.byKey[pair[0]] = pair[1]
	}
	return set
}

func labelsOf(ctx context.Context) map[string]string {
	labels, _ := ctx.Value(labelsKey{}).(map[string]string)
	return labels
}

// WithLabels adds to the labels of ctx, or replaces those with the same keys.
func WithLabels(ctx context.Context, labels LabelSet) context.Context {
	all := map[string]string{}
	maps.Copy(all, labelsOf(ctx))
	maps.Copy(all, labels.byKey)
	return context.WithValue(ctx, labelsKey{}, all)
}

func Label(ctx context.Context, key string) (string, bool) {
	value, found := labelsOf(ctx)[key]
	return value, found
}

// ForLabels calls f with each label, in order of key, until it returns false.
func ForLabels(ctx context.Context, f func(key, value string) bool) {
	labels := labelsOf(ctx)
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if !f(key, labels[key]) {
			return
		}
	}
}

// SetGoroutineLabels does nothing, since no profile here shows labels.
func SetGoroutineLabels(ctx context.Context) {}

// Do calls f with more labels in its context.
func Do(ctx context.Context, labels LabelSet, f func(context.Context)) { f(WithLabels(ctx, labels)) }
