package libvirt

import (
	"errors"
	"slices"
	"strings"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// translate turns libvirt's error into its bare message, wrapping the sentinel that fits.
func translate(err error) error {
	e, ok := errors.AsType[lv.Error](err)
	if !ok {
		return err
	}
	return hostError{message: strings.TrimSpace(e.Message), kind: kindOf(e)}
}

// kindOf has to match on messages, because libvirt uses one code for many failures. A localized message
// does not match, so the error counts as transient, which is safe.
func kindOf(e lv.Error) error {
	says := func(text string) bool { return strings.Contains(e.Message, text) }
	switch {
	case slices.Contains([]lv.ErrorNumber{
		lv.ERR_NO_DOMAIN, lv.ERR_NO_NETWORK, lv.ERR_NO_INTERFACE, lv.ERR_NO_STORAGE_POOL, lv.ERR_NO_STORAGE_VOL,
	}, e.Code),
		e.Code == lv.ERR_OPERATION_INVALID && says("couldn't locate a matching dhcp host"):
		return hypervisor.ErrNotFound
	case e.Code == lv.ERR_STORAGE_VOL_EXIST,
		e.Code == lv.ERR_OPERATION_FAILED && says("already exists with uuid"),
		e.Code == lv.ERR_SYSTEM_ERROR && says("File exists"),
		e.Code == lv.ERR_OPERATION_INVALID && (says("existing dhcp host entry") || says("already exists")):
		return hypervisor.ErrExists
	case says("No space left on device"), says("insufficient free space"):
		return hypervisor.ErrNoSpace
	case e.Code == lv.ERR_AUTH_FAILED, e.Code == lv.ERR_AUTH_UNAVAILABLE,
		e.Domain == lv.FROM_RPC && (says("Permission denied") || says("Host key verification failed")):
		return hypervisor.ErrRefused
	case says("Is another process using the image"), says(`Failed to get "write" lock`):
		return hypervisor.ErrLocked
	case says("has asynchronous jobs running"):
		return hypervisor.ErrBusy
	case slices.Contains([]lv.ErrorNumber{lv.ERR_CONFIG_UNSUPPORTED, lv.ERR_XML_ERROR, lv.ERR_XML_DETAIL}, e.Code):
		return hypervisor.ErrRejected
	case lacksDriver(e, "virtnetworkd", "virConnectNetworkEventRegisterAny",
		"virConnectListAllNetworks", "virNetworkLookupByName"):
		return hypervisor.ErrNoNetworkDriver
	case lacksDriver(e, "virtstoraged", "virConnectListAllStoragePools", "virStoragePoolLookupByName",
		"virStorageVolLookupByKey", "virStoragePoolCreateXML"):
		return hypervisor.ErrNoStorageDriver
	default:
		return nil
	}
}

// lacksDriver reports whether virtqemud could not open a driver's socket, or libvirtd does not know one of the
// functions with which a use of that driver begins. Neither kind of name is localized.
func lacksDriver(e lv.Error, daemon string, functions ...string) bool {
	if e.Code == lv.ERR_NO_SUPPORT {
		return slices.ContainsFunc(functions, func(name string) bool { return strings.Contains(e.Message, name) })
	}
	return e.Domain == lv.FROM_RPC && e.Code == lv.ERR_SYSTEM_ERROR && strings.Contains(e.Message, daemon+"-sock")
}

// isSocketClosed reports whether a call failed on a connection that had ended before: "client socket is closed".
func isSocketClosed(err error) bool {
	e, ok := errors.AsType[lv.Error](err)
	return ok && e.Domain == lv.FROM_RPC && e.Code == lv.ERR_INTERNAL_ERROR
}

// isFileError reports whether a system call of the storage driver failed. A broken socket has the same code.
func isFileError(err error) bool {
	e, ok := errors.AsType[lv.Error](err)
	return ok && e.Code == lv.ERR_SYSTEM_ERROR && e.Domain != lv.FROM_RPC && e.Domain != lv.FROM_REMOTE
}

func hasCode(err error, code lv.ErrorNumber) bool {
	e, ok := errors.AsType[lv.Error](err)
	return ok && e.Code == code
}

type hostError struct {
	message string
	kind    error
}

func (e hostError) Error() string { return e.message }
func (e hostError) Unwrap() error { return e.kind }
