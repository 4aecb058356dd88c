package operator

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// The controller does not export its delay. If an upgrade changed it, every waiting Machine would be polled in silence.
func TestTheMachineControllerStillPollsWithTheDelayThatWeReplace(t *testing.T) {
	source, err := os.ReadFile(
		"../../../vendor/github.com/openshift/machine-api-operator/pkg/controller/machine/controller.go")
	check.NoError(t, err)
	code := strings.Join(strings.Fields(string(source)), " ")
	check.Contains(t, code,
		fmt.Sprintf("requeueAfter = %.0f * time.Second", controllerPoll.Seconds()),
		`has no node yet, requeuing", machineName) return reconcile.Result{RequeueAfter: requeueAfter}, nil`,
		`created instance, requeuing", machineName) return reconcile.Result{RequeueAfter: requeueAfter}, nil`)
}
