package hypervisor

import "errors"

// libvirt's network and storage drivers are optional: each is a daemon of its own on RHEL and Fedora, and a
// package of its own on Debian 13. These errors say nothing about which networks, pools or volumes exist.
var (
	// ErrNoNetworkDriver means that the host answered, and runs no network driver.
	ErrNoNetworkDriver = errors.New("no network driver")
	// ErrNoStorageDriver means that the host answered, and runs no storage driver.
	ErrNoStorageDriver = errors.New("no storage driver")
)
