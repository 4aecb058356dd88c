package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// restFor holds a whole number of each of the manager's rounds at rest.
const restFor = time.Minute

func (s *stage) cpuSeconds() float64 {
	const userField, systemField, ticksASecond = 13, 14, 100
	stat := strings.Fields(string(get(os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.manager.PID())))))
	return (get(strconv.ParseFloat(stat[userField], 64)) + get(strconv.ParseFloat(stat[systemField], 64))) / ticksASecond
}

// cpuDuring returns the seconds of CPU that the manager uses while something runs.
func (s *stage) cpuDuring(run func()) float64 {
	before := s.cpuSeconds()
	run()
	return s.cpuSeconds() - before
}

func (s *stage) peakMiB() float64 {
	status := get(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.manager.PID())))
	return get(strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)) / 1024
}

func (s *stage) writes() float64 { return get(s.manager.Writes(s.ctx)) }

// quiet waits for the last events and statuses to be written.
func (s *stage) quiet() {
	s.await(func() bool {
		before := s.writes()
		time.Sleep(3 * time.Second)
		return s.writes() == before
	})
}

// profile saves one of the manager's profiles, if any were asked for.
func (s *stage) profile(file, page string) {
	if s.profiles == "" {
		return
	}
	data, err := rig.Request(s.ctx, &http.Client{Transport: &http.Transport{}},
		http.MethodGet, "http://"+s.manager.MetricsAddr+"/debug/pprof/"+page, "")
	err = cmp.Or(err, os.MkdirAll(s.profiles, 0o755), os.WriteFile(filepath.Join(s.profiles, file), []byte(data), 0o644))
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

// profileUntil saves one CPU profile of so many seconds after another, until stop is called.
func (s *stage) profileUntil(name string, seconds int) (stop func()) {
	ctx, stop := context.WithCancel(s.ctx)
	go func() {
		for i := 0; ctx.Err() == nil && s.profiles != ""; i++ {
			s.profile(fmt.Sprintf("%s-%02d.cpu", name, i), fmt.Sprint("profile?seconds=", seconds))
		}
	}()
	return stop
}

// profileCalls saves where the time in libvirt goes while something runs, which a CPU profile of the manager cannot
// show.
func (s *stage) profileCalls(name string, run func() time.Duration) time.Duration {
	if s.profiles == "" {
		return run()
	}
	before := s.callTotals()
	took := run()
	after, text := s.callTotals(), fmt.Sprintf("%.2f s in all\n", took.Seconds())
	for _, op := range slices.Sorted(maps.Keys(after)) {
		if count := after[op].count - before[op].count; count > 0 {
			text += fmt.Sprintf("%-16s %4.0f calls %7.2f s\n", op, count, after[op].seconds-before[op].seconds)
		}
	}
	try(cmp.Or(os.MkdirAll(s.profiles, 0o755),
		os.WriteFile(filepath.Join(s.profiles, s.unique(name)+".calls"), []byte(text), 0o644)))
	return took
}

type callTotal struct{ count, seconds float64 }

var callSample = regexp.MustCompile(`mapi_libvirt_call_duration_seconds_(count|sum)\{.*operation="(\w+)".*\} (\S+)`)

// callTotals returns the manager's libvirt calls so far, by operation.
func (s *stage) callTotals() map[string]callTotal {
	totals := map[string]callTotal{}
	for _, match := range callSample.FindAllStringSubmatch(get(s.manager.Get(s.ctx, "/metrics")), -1) {
		total, value := totals[match[2]], get(strconv.ParseFloat(match[3], 64))
		if match[1] == "count" {
			total.count += value
		} else {
			total.seconds += value
		}
		totals[match[2]] = total
	}
	return totals
}
