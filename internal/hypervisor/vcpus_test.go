package hypervisor

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOnlyKVMsCPULimitIsKept(t *testing.T) {
	for domainType, want := range map[string]int64{"kvm": 240, "qemu": 0} {
		var host Host
		check.NoError(t, host.ParseDomainCapabilities("<domainCapabilities><domain>"+
			domainType+"</domain><vcpu max='240'/></domainCapabilities>"))
		check.Equal(t, host.MaxKVMVCPUs, want)
	}
}
