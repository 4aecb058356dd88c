package engine

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// handOverRetries spans about half a minute. The metadata has no compare-and-swap, so a copy that joins at the same
// moment can undo the first write.
var handOverRetries = wait.Backoff{Duration: 50 * time.Millisecond, Factor: 1.5, Steps: 15}

// heldVM is where a Machine's VM was last looked for.
type heldVM struct {
	host       *hosts.Host
	domainUUID string
}

// handOver tells a VM that its Machine has gone without deleting it, as it does in clusterctl move. This manager is the
// only one that can know that. It begins once the Machine's last job has ended.
func (e *Engine) handOver(key Key, uid types.UID, held heldVM, lastJob <-chan struct{}) {
	e.jobs.startDetached(func(ctx context.Context) {
		<-lastJob
		var lastErr error
		// The result is in lastErr. Running out of tries is no failure: no copy may have joined yet.
		_ = wait.ExponentialBackoffWithContext(ctx, handOverRetries, func(ctx context.Context) (bool, error) {
			var listed bool
			listed, lastErr = e.markGone(ctx, uid, held)
			return lastErr == nil && !listed, nil
		})
		if lastErr != nil {
			klog.InfoS("Could not tell the VM that its Machine is gone, so a copy of the Machine will need kubectl libvirt take-over",
				"machine", klog.KRef(key.Namespace, key.Name), "err", lastErr)
		}
	})
}

func (e *Engine) markGone(ctx context.Context, uid types.UID, held heldVM) (listed bool, _ error) {
	// A move takes the LibvirtHost away too, which closes its connection.
	session, err := e.hosts.Reopen(held.host).Session()
	if err != nil {
		return false, err
	}
	return vm.HandOver(ctx, session.Client, held.domainUUID, string(uid))
}
