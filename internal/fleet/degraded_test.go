package fleet

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAFailingHostGetsAnotherChanceAndOneFailureEndsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, key, failure := New(), Key{Name: "a"}, errors.New("stale file handle")
		for range failureLimit - 1 {
			check.Equal(t, f.CreateFailed(key, failure), false)
		}
		check.NoError(t, f.Degraded(key))
		check.Equal(t, f.CreateFailed(key, failure), true)
		check.ErrorIs(t, f.Degraded(key), failure)

		time.Sleep(avoidFor)
		check.NoError(t, f.Degraded(key))
		check.Equal(t, f.CreateFailed(key, failure), true)
	})
}
