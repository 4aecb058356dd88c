package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

func row(measure, target string, met bool, format string, args ...any) {
	fmt.Printf("| %s | %s | %s | %s |\n", measure, fmt.Sprintf(format, args...), target, map[bool]string{true: "yes", false: "**no**"}[met])
}

// reportRow has no target.
func reportRow(measure, format string, args ...any) {
	fmt.Printf("| %s | %s | | |\n", measure, fmt.Sprintf(format, args...))
}

func ratioRow(measure string, ours, base []time.Duration, baseName string, limit float64) {
	row(measure, fmt.Sprintf("%.2f x", limit), ratio(ours, base) <= limit, "%.2f x %s: %s against %s",
		ratio(ours, base), baseName, spread(ours), spread(base))
}

func timeRow(measure string, samples []time.Duration, limit time.Duration) {
	row(measure, fmt.Sprintf("%g s", limit.Seconds()), median(samples) < limit, "%s", spread(samples))
}

func slowestRow(measure string, samples []time.Duration, limit time.Duration) {
	row(measure, fmt.Sprintf("%g s", limit.Seconds()), slices.Max(samples) < limit, "%s", spread(samples))
}

// ranged shows a median, and how far it can be trusted.
func ranged(samples []float64, decimals int, unit string) string {
	if len(samples) == 1 {
		return fmt.Sprintf("%.*f%s (one run)", decimals, samples[0], unit)
	}
	return fmt.Sprintf("%.*f%s (%.*f to %.*f)", decimals, median(samples), unit, decimals, slices.Min(samples), decimals, slices.Max(samples))
}

func spread(samples []time.Duration) string {
	return ranged(column(samples, time.Duration.Seconds), 2, " s")
}

// column takes one figure from each run.
func column[Run, Figure any](runs []Run, figure func(Run) Figure) (samples []Figure) {
	for _, run := range runs {
		samples = append(samples, figure(run))
	}
	return samples
}

// median takes the greater of two middle values.
func median[T cmp.Ordered](samples []T) T {
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}

func ratio[T time.Duration | float64](ours, base []T) float64 {
	return float64(median(ours)) / float64(median(base))
}

func moreRow(measure string, ours, base []time.Duration) {
	more := median(ours) - median(base)
	row(measure, "1 s more", more <= time.Second, "%+.2f s, or %.2f x by hand: %s against %s",
		more.Seconds(), ratio(ours, base), spread(ours), spread(base))
}
