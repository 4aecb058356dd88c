package v1beta1

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestGoodURIsGetOneSpelling(t *testing.T) {
	for raw, want := range map[string]string{
		"qemu:///system":                                  "qemu:///system",
		" qemu+tcp://host:16509/system? ":                 "qemu+tcp://host:16509/system",
		"qemu+ssh://me:hunter2@[fd00::1]/system":          "qemu+ssh://me@[fd00::1]/system",
		"qemu+ssh://h/system?no_verify=1&keyfile=%2Fk%2B": "qemu+ssh://h/system?keyfile=/k+&no_verify=1",
	} {
		got, err := ParseURI(raw)
		check.NoError(t, err)
		check.Equal(t, got.String(), want)
	}
}

func TestURIsThatCouldRunProgramsAreRefused(t *testing.T) {
	for _, raw := range []string{
		"qemu+ext:///system?command=/bin/sh", "qemu+ssh://u:hunter2@h/system?command=x", "qemu+ssh://h/system?NETCAT=x",
		"qemu+ssh://h/system?name=qemu+ext:///", "qemu+ssh://-oProxyCommand=x/system", "qemu+ssh://-x@h/system",
		"qemu+ssh://h/system?socket=a%20b", "qemu+ssh://h/system?socket=$(x)", "qemu+ssh://h/system?keyfile=a;command=x",
		"qemu:///embed?root=/", "test:///default", "qemu+tcp://h:99999/system", "qemu://u:hunter2@%zz/system", "host",
	} {
		_, err := ParseURI(raw)
		check.ErrorSays(t, err, " ")
		check.Lacks(t, err.Error(), "hunter2")
	}
}

func TestAnAcceptedURIIsAcceptedAgainUnchanged(t *testing.T) {
	shape := rapid.StringMatching(
		`qemu(\+ssh|\+unix|\+tcp)?://([a-z%:-]{1,4}@)?[a-z.:\[\]-]{0,4}/system(\?(socket|keyfile)=[a-z/%20+&;]{1,5})?`)
	rapid.Check(t, func(t *rapid.T) {
		if first, err := ParseURI(shape.Draw(t, "uri")); err == nil {
			second, err := ParseURI(first.String())
			check.NoError(t, err)
			check.Equal(t, second.String(), first.String())
		}
	})
}
