// Package check holds the few assertions that the tests share.
package check

import (
	"errors"
	"flag"
	"net/netip"
	"strings"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// T is the part of testing.T that rapid.T has too.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// NoError ends the test on an error.
func NoError(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

// ErrorIs ends the test unless err wraps want.
func ErrorIs(t T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got the error %v, want %v", err, want)
	}
}

// ErrorSays ends the test unless there is an error with all the texts.
func ErrorSays(t T, err error, texts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one that says %q", texts)
	}
	Contains(t, err.Error(), texts...)
}

// Equal ends the test unless the values are equal. Empty and nil collections are.
func Equal[V any](t T, got, want V) {
	t.Helper()
	diff := gocmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateComparable(netip.Addr{}, netip.Prefix{}))
	if diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

// True ends the test with a message unless ok.
func True(t T, ok bool, format string, args ...any) {
	t.Helper()
	if !ok {
		t.Fatalf(format, args...)
	}
}

// Contains ends the test unless got holds all the texts.
func Contains(t T, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		True(t, strings.Contains(got, text), "%q is not in:\n%s", text, got)
	}
}

// Lacks ends the test if got holds any of the texts.
func Lacks(t T, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		True(t, !strings.Contains(got, text), "%q is in:\n%s", text, got)
	}
}

// FixSeed makes property tests repeat the same cases. Call it from TestMain;
// -rapid.seed=0 then tries new ones.
func FixSeed() {
	// The flag is missing only in a package that has no property test.
	_ = flag.Set("rapid.seed", "1")
}
