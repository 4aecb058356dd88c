package main

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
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
	data, err := rig.Request(s.ctx, &http.Client{Transport: &http.Transport{}}, http.MethodGet, "http://"+s.manager.MetricsAddr+"/debug/pprof/"+page, "")
	if err = cmp.Or(err, os.MkdirAll(s.profiles, 0o755), os.WriteFile(filepath.Join(s.profiles, file), []byte(data), 0o644)); err != nil {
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
