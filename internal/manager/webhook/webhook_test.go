package webhook_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/manager/webhook"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const (
	labels = `{"machine.openshift.io/cluster-api-cluster":"lab"}`
	good   = `{"uri":"qemu+ssh://a/system","domainMemory":2048,"domainVcpu":2,"volume":{"poolName":"lab",` +
		`"baseVolumeID":"base"},"cloudInit":{"userDataSecret":"present"}}`
	foreign = `{"kind":"AWSMachineProviderConfig"}`
	made    = `"providerID":"libvirt:///4f9e0c1a-0000-4000-8000-00000000000a",`
)

var invalid = strings.Replace(good, "2048", "-1", 1)

// secrets has only ns/present, and does not answer about a Secret named slow.
type secrets struct{ client.Reader }

func (secrets) Get(ctx context.Context, key client.ObjectKey, _ client.Object, _ ...client.GetOption) error {
	switch key.String() {
	case "ns/present":
		return nil
	case "ns/slow":
		<-ctx.Done()
		return ctx.Err()
	default:
		return apierrors.NewNotFound(corev1.Resource("secrets"), key.Name)
	}
}

// machine returns a manifest. moreMetadata and moreSpec are JSON fields, each ending in a comma.
func machine(moreMetadata, moreSpec, value string) string {
	return fmt.Sprintf(`{"metadata":{%s"name":"a","labels":%s},"spec":{%s"providerSpec":{"value":%s}}}`,
		moreMetadata, labels, moreSpec, value)
}

func machineSet(replicas int, value string) string {
	return fmt.Sprintf(`{"metadata":{"name":"a"},"spec":{"replicas":%d,"selector":{"matchLabels":%s},"template":%s}}`,
		replicas, labels, machine("", "", value))
}

func host(uri string) string { return fmt.Sprintf(`{"spec":{"uri":%q},"status":{"machines":1}}`, uri) }

// request is a create if old is "", and otherwise an update.
func request(kind, old, object string) (r admission.Request) {
	r.Kind.Kind, r.Namespace, r.Name, r.Operation = kind, "ns", "a", admissionv1.Create
	r.OldObject.Raw, r.Object.Raw = []byte(old), []byte(object)
	if old != "" {
		r.Operation = admissionv1.Update
	}
	return r
}

func handle(t *testing.T, r admission.Request) admission.Response {
	return webhook.Validator{Secrets: secrets{}}.Handle(t.Context(), r)
}

func TestWhatIsRefused(t *testing.T) {
	const memory = "spec.providerSpec.value.domainMemory"
	plain, broken := machine("", "", good), machine("", "", invalid)
	status, deletion := request("Machine", plain, broken), request("Machine", plain, broken)
	status.SubResource, deletion.Operation = "status", admissionv1.Delete
	for name, c := range map[string]struct {
		request admission.Request
		field   string
	}{
		"a valid Machine":               {request("Machine", "", plain), ""},
		"an invalid Machine":            {request("Machine", "", broken), memory},
		"an edit that breaks it":        {request("Machine", plain, broken), memory},
		"another provider's Machine":    {request("Machine", "", machine("", "", foreign)), ""},
		"an edit beside an old mistake": {request("Machine", broken, machine(`"annotations":{"a":"b"},`, "", invalid)), ""},
		"an edit during a delete":       {request("Machine", plain, machine(`"deletionTimestamp":"2026-01-01T00:00:00Z",`, "", invalid)), ""},
		"removing a finalizer":          {request("Machine", machine(`"finalizers":["f"],`, "", good), broken), ""},
		"a status update":               {status, ""},
		"a delete":                      {deletion, ""},
		"moving a VM": {
			request("Machine", machine("", made, good), machine("", made, strings.Replace(good, "//a", "//b", 1))), "spec.providerSpec.value.uri",
		},
		"giving a VM to another provider": {
			request("Machine", machine("", made, good), machine("", made, foreign)), "spec.providerSpec.value.uri",
		},
		"a valid MachineSet":               {request("MachineSet", "", machineSet(1, good)), ""},
		"an invalid MachineSet":            {request("MachineSet", "", machineSet(1, invalid)), "spec.template." + memory},
		"scaling an invalid MachineSet":    {request("MachineSet", machineSet(1, invalid), machineSet(0, invalid)), ""},
		"another provider's MachineSet":    {request("MachineSet", "", machineSet(1, foreign)), ""},
		"a valid host":                     {request("LibvirtHost", "", host("qemu+ssh://a/system")), ""},
		"an invalid host":                  {request("LibvirtHost", "", host("a")), "spec.uri"},
		"an invalid host that is the same": {request("LibvirtHost", host("a"), host("a")), ""},
		"moving a host that has Machines":  {request("LibvirtHost", host("qemu+ssh://a/system"), host("qemu+ssh://b/system")), "spec.uri"},
	} {
		t.Run(name, func(t *testing.T) {
			response := handle(t, c.request)
			check.True(t, response.Allowed == (c.field == ""), "got %+v", response.Result)
			check.Equal(t, response.Warnings, nil)
			if c.field != "" {
				check.Equal(t, response.Result.Reason, metav1.StatusReasonInvalid)
				check.Equal(t, response.Result.Details.Causes[0].Field, c.field)
			}
		})
	}
}

func TestAMissingSecretIsOnlyAWarning(t *testing.T) {
	response := handle(t,
		request("Machine", "", machine("", "", strings.NewReplacer("present", "absent", "2048", "2").Replace(good))))
	check.True(t, response.Allowed, "got %+v", response.Result)
	check.Contains(t, strings.Join(response.Warnings, "\n"), `Secret "absent" is not in namespace "ns"`, "looks like GiB")
}

func TestASlowReadOfASecretDoesNotFailTheRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		response := handle(t, request("Machine", "", machine("", "", strings.Replace(good, "present", "slow", 1))))
		check.True(t, response.Allowed && len(response.Warnings) == 0, "got %+v", response)
		check.Equal(t, time.Since(start), 2*time.Second)
	})
}

func TestAChangedRolloutSettingIsCheckedByItself(t *testing.T) {
	old := machineSet(1, invalid)
	withSurge := func(value string) string {
		return strings.Replace(old, `"name":"a"`,
			`"name":"a","annotations":{"libvirtproviderconfig.openshift.io/max-surge":"`+value+`"}`, 1)
	}
	check.True(t, handle(t, request("MachineSet", old, withSurge("2"))).Allowed, "a valid setting is refused")
	check.Contains(t, handle(t, request("MachineSet", old, withSurge("two"))).Result.Message, "max-surge", "such as 2")
}
