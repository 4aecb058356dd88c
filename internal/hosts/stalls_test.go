package hosts

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestALookupStallsAHostButALongCopyOrASilentAgentDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remote, storage := fake.New(), make(chan struct{})
		remote.Intercept(func(context.Context, hypervisor.Call, func(context.Context) error) error {
			<-storage
			return nil
		})
		host, _ := connect(t, remote.Connect)
		s := session(t, host)
		go func() { _ = s.Client.CopyVolume(t.Context(), hypervisor.VolumeSpec{}, hypervisor.Volume{}) }()
		go func() { _, _ = s.Client.GuestAddresses(t.Context(), "id", hypervisor.AddressSource("")) }()
		time.Sleep(20 * time.Minute)
		check.NoError(t, s.Stalled())

		_, err := s.Client.Volume(t.Context(), fake.Lab, fake.BaseImage)
		failed, timedOut := CallFailed(err)
		check.True(t, failed && timedOut, "%v is not the host's timeout", err)
		check.True(t, s.Stalled() != nil, "giving up on the call has ended the stall")

		close(storage)
		synctest.Wait()
		check.NoError(t, s.Stalled())
		remote.Intercept(nil)
		_, err = s.Client.Volume(t.Context(), fake.Lab, "none")
		failed, _ = CallFailed(err)
		check.True(t, err != nil && !failed, "%v is not an ordinary answer", err)
	})
}
