package libvirt

import (
	"errors"
	"testing"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestADaemonThatIsDownIsNotAMissingFile(t *testing.T) {
	for _, c := range []struct {
		domain       lv.ErrorDomain
		code         lv.ErrorNumber
		message      string
		kind         error
		closed, file bool
	}{
		{
			lv.FROM_RPC, lv.ERR_SYSTEM_ERROR, "Failed to connect socket to '/run/libvirt/virtnetworkd-sock': No such file or directory",
			hypervisor.ErrNoNetworkDriver, false, false,
		},
		{
			lv.FROM_RPC, lv.ERR_SYSTEM_ERROR, "Failed to connect socket to '/run/libvirt/virtstoraged-sock': Connection refused",
			hypervisor.ErrNoStorageDriver, false, false,
		},
		{
			lv.FROM_NETWORK, lv.ERR_NO_SUPPORT, "this function is not supported by the connection driver: virConnectListAllNetworks",
			hypervisor.ErrNoNetworkDriver, false, false,
		},
		{
			lv.FROM_NETWORK, lv.ERR_NO_SUPPORT,
			"this function is not supported by the connection driver: virNetworkGetDHCPLeases", nil, false, false,
		},
		{lv.FROM_RPC, lv.ERR_SYSTEM_ERROR, "End of file while reading data: Input/output error", nil, false, false},
		{lv.FROM_RPC, lv.ERR_INTERNAL_ERROR, "internal error: client socket is closed", nil, true, false},
		{lv.FROM_QEMU, lv.ERR_INTERNAL_ERROR, "internal error: process exited while connecting to monitor", nil, false, false},
		{lv.FROM_NONE, lv.ERR_SYSTEM_ERROR, "cannot open directory '/gone/.': No such file or directory", nil, false, true},
	} {
		t.Run(c.message, func(t *testing.T) {
			err := lv.Error{Domain: c.domain, Code: c.code, Message: c.message}
			check.ErrorIs(t, errors.Unwrap(translate(err)), c.kind)
			check.Equal(t, []bool{isSocketClosed(err), isFileError(err)}, []bool{c.closed, c.file})
		})
	}
}
