package compat

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
)

const timeLayout = "2006-01-02T15:04:05"

var (
	placeholder = regexp.MustCompile(`\$\{[\w:-]+\}`)
	timestamp   = regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d`)
	holderTime  = regexp.MustCompile(`\b(seen|asked)="\d+"`)
	pastTime    = regexp.MustCompile(`(?:creationTimestamp|lastTransitionTime|lastUpdated): "(` + timestamp.String() + `)`)
)

// samples reads the files of one scene as if the release had stopped just now, so that no test depends on their age.
type samples struct {
	t      *testing.T
	path   string
	age    time.Duration
	values map[string]string
}

func openSamples(t *testing.T, path string) *samples {
	t.Helper()
	latest := ""
	for _, file := range glob(t, path, "objects", "*", "*.yaml") {
		for _, m := range pastTime.FindAllStringSubmatch(surface.ReadFile(t, file), -1) {
			latest = max(latest, m[1])
		}
	}
	taken, err := time.Parse(timeLayout, latest)
	check.NoError(t, err)
	return &samples{t: t, path: path, age: time.Since(taken).Truncate(time.Second), values: map[string]string{}}
}

// set gives the placeholder ${name} its value in this run.
func (s *samples) set(name, value string) { s.values["${"+name+"}"] = value }

// read returns a file with its placeholders filled in, and its times moved to the present.
func (s *samples) read(file string) string {
	s.t.Helper()
	text := placeholder.ReplaceAllStringFunc(surface.ReadFile(s.t, file), func(name string) string {
		check.True(s.t, s.values[name] != "", "%s has the unknown placeholder %s", file, name)
		return s.values[name]
	})
	text = timestamp.ReplaceAllStringFunc(text, func(old string) string {
		at, err := time.Parse(timeLayout, old)
		check.NoError(s.t, err)
		return at.Add(s.age).Format(timeLayout)
	})
	return holderTime.ReplaceAllStringFunc(text, func(old string) string {
		name, value, _ := strings.Cut(old, "=")
		seconds, err := strconv.ParseInt(strings.Trim(value, `"`), 10, 64)
		check.NoError(s.t, err)
		return fmt.Sprintf(`%s="%d"`, name, seconds+int64(s.age.Seconds()))
	})
}

// objects returns the scene's objects. They are unstructured, so that today's types have no part in what is loaded.
func (s *samples) objects() (all []*unstructured.Unstructured) {
	s.t.Helper()
	for _, file := range glob(s.t, s.path, "objects", "*", "*.yaml") {
		obj := &unstructured.Unstructured{}
		check.NoError(s.t, yaml.Unmarshal([]byte(s.read(file)), obj))
		obj.SetResourceVersion("")
		all = append(all, obj)
	}
	return all
}
