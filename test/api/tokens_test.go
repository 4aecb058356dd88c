package api

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	certutil "k8s.io/client-go/util/cert"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node/bootstraptoken"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// joining returns the spec of a Machine whose user data needs a token.
func (w *world) joining() *v1beta1.LibvirtMachineProviderConfig {
	w.Secret("join", "#!/bin/sh\njoin {{ .APIServer }} {{ .CACertHash }} {{ .BootstrapToken }} {{ .K3sToken }}\n")
	spec := w.spec()
	spec.CloudInit, spec.TemplateUserData = &v1beta1.CloudInit{UserDataSecret: "join"}, true
	return spec
}

func (w *world) awaitTokens(machines ...string) {
	w.T.Helper()
	w.Until(func() error {
		if have := slices.Sorted(maps.Keys(w.Tokens())); !slices.Equal(have, machines) {
			return fmt.Errorf("%v have a token, not %v", have, machines)
		}
		return nil
	})
}

func tokenIn(secret corev1.Secret) string {
	return fmt.Sprintf("%s.%s", secret.Data["token-id"], secret.Data["token-secret"])
}

func (w *world) bootDataOf(name string) string {
	w.T.Helper()
	iso, err := w.host.Download(w.Ctx, rig.Lab, name+"_cloud-init", 0, 1<<20)
	check.NoError(w.T, err)
	return string(iso)
}

func TestEachMachineHasATokenUntilItJoinsOrGoes(t *testing.T) {
	w := newIdleWorld(t)
	w.AllowJoining()
	w.StartStandalone("--bootstrap-tokens", "--bootstrap-token-ttl=10s", "--v=6")
	spec := w.joining()
	w.Create("plain", w.spec())
	w.Create("deleted", spec)
	spec.NetworkInterfaceAddress = "192.168.126.31"
	// An earlier guest has left a Node with this address.
	w.addNode("left-behind", "192.168.126.31", "")
	joins := w.boot("joins", spec)
	w.Await("deleted", scene.Made)
	first := w.Tokens()
	token := tokenIn(first["joins"])
	check.True(t, len(first) == 2 && len(token) == 23 && token != tokenIn(first["deleted"]), "the tokens are %v", first)
	certs, err := certutil.ParseCertsPEM(cluster.Config.CAData)
	check.NoError(t, err)
	check.Contains(t, w.bootDataOf("joins"), fmt.Sprintf("join %s sha256:%x %s K10%x::%[3]s\n",
		rig.PublishedAPIServer, sha256.Sum256(certs[0].RawSubjectPublicKeyInfo), token, sha256.Sum256(cluster.Config.CAData)))

	w.Eventually("the token is not extended", func() bool {
		return string(w.Tokens()["joins"].Data["expiration"]) > string(first["joins"].Data["expiration"])
	})
	check.Equal(t, tokenIn(w.Tokens()["joins"]), token)

	w.Kubectl("", "delete", "node", "left-behind")
	w.addNode("joins", "192.168.126.31", *joins.Spec.ProviderID)
	w.awaitTokens("deleted")
	seen := w.Kubectl("", "get", "machines,events,nodes", "-o", "yaml")
	w.Delete("deleted")
	w.awaitTokens()
	check.Lacks(t, seen+w.Manager.Log(), string(first["joins"].Data["token-secret"]),
		string(first["deleted"].Data["token-secret"]))
}

func TestACrashLeaksNoToken(t *testing.T) {
	w := newIdleWorld(t)
	w.AllowJoining()
	w.Options.Args = []string{"--bootstrap-tokens"}
	w.Start()
	_, release := hold(w.host, "RefreshPool")
	spec := w.joining()
	w.Create("resumed", spec)
	w.Create("abandoned", spec)
	w.awaitTokens("abandoned", "resumed")
	token := tokenIn(w.Tokens()["resumed"])
	const lock = "abandoned_mapi-lock"
	w.Eventually("the create has not begun", func() bool { return slices.Contains(w.host.Inventory(), "volume lab/"+lock) })
	w.Manager.Kill()
	release()
	w.Abandon("abandoned")
	// Without its Machine, only an administrator can remove the lock file.
	check.NoError(t, w.host.DeleteVolume(w.Ctx, rig.Lab, lock))

	w.Start()
	w.Await("resumed", scene.Made)
	w.awaitTokens("resumed")
	check.Contains(t, w.bootDataOf("resumed"), token)
	check.Equal(t, tokenIn(w.Tokens()["resumed"]), token)
}

func TestUserDataWithATokenWaitsForTheFlag(t *testing.T) {
	w := newWorld(t)
	w.Create("a", w.joining())
	w.Await("a", scene.Waits(problem.UserDataInvalid, "--bootstrap-tokens"))
}

func newIssuer(t *testing.T, c *rig.Cluster) *bootstraptoken.Issuer {
	t.Helper()
	core, err := coreclient.NewForConfig(c.Config)
	check.NoError(t, err)
	return &bootstraptoken.Issuer{Client: c.Client, Core: core.RESTClient(), TTL: time.Hour, JoinTimeout: time.Hour}
}

func TestTheTokenOfAGuestThatNeverJoinsEnds(t *testing.T) {
	w := newIdleWorld(t)
	w.AllowJoining()
	w.StartStandalone("--bootstrap-tokens", "--bootstrap-token-ttl=10s", "--bootstrap-join-timeout=15s")
	w.Create("plain", w.spec())
	w.Await("plain", scene.Made)
	w.Create("late", w.joining())
	m := w.Await("late", scene.Says(v1beta1.BootstrapTokenValid, problem.TokenExpired, "did not join within 15s"))
	w.awaitTokens()
	w.AwaitEvent("late", "BootstrapTokenExpired")
	check.Equal(t, v1beta1.TroubleOf(w.Get("plain")).Reason, "")

	// A person has joined it by hand.
	w.addNode("late", "192.0.2.60", *m.Spec.ProviderID)
	w.Await("late", func(m *machinev1.Machine) bool { return v1beta1.TroubleOf(m).Reason == "" })
}

func TestATokenThatExpiredInAnOutageIsRestoredOrReported(t *testing.T) {
	w := newIdleWorld(t)
	w.AllowJoining()
	w.Start("--bootstrap-tokens")
	spec := w.joining()
	w.Create("expired", spec)
	w.Create("cleaned", spec)
	w.AwaitSome(2, scene.Made)
	w.Manager.Kill()
	expired, cleaned := w.Tokens()["expired"], w.Tokens()["cleaned"]
	expired.Data["expiration"] = []byte("2001-01-01T00:00:00Z")
	check.NoError(t, cluster.Client.Update(w.Ctx, &expired))
	// Kubernetes's token cleaner does this to an expired token.
	check.NoError(t, cluster.Client.Delete(w.Ctx, &cleaned))

	w.Start("--bootstrap-tokens")
	w.Await("cleaned", scene.Says(v1beta1.BootstrapTokenValid, problem.TokenExpired, "while no manager ran", "replace the Machine"))
	restored := w.Tokens()["expired"]
	check.Equal(t, tokenIn(restored), tokenIn(expired))
	check.True(t, string(restored.Data["expiration"]) > time.Now().UTC().Format(time.RFC3339), "the token has not been restored")
	check.Equal(t, v1beta1.TroubleOf(w.Get("expired")).Reason, "")
}

// k3s has no cluster-info.
func TestTheAPIServerIsFoundWithoutClusterInfo(t *testing.T) {
	c := ownCluster(t)
	issuer := newIssuer(t, c)
	join := func() (string, error) {
		values, err := issuer.Join(t.Context(), bootstraptoken.Owner{Namespace: "a", Name: "a", UID: "1"}, true)
		return values.APIServer + " " + values.K3sToken, err
	}
	apply := func(text string) {
		_, err := c.Kubectl(t.Context(), text, "apply", "--server-side", "--force-conflicts", "-f", "-")
		check.NoError(t, err)
	}
	issuer.APIServer = "api.example:443"
	_, err := join()
	check.ErrorSays(t, err, "does not publish its CA")
	apply(fmt.Sprintf(
		`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"namespace":"kube-public",`+
			`"name":"kube-root-ca.crt"},"data":{"ca.crt":%q}}`, c.Config.CAData))
	given, err := join()
	check.NoError(t, err)
	check.Contains(t, given, fmt.Sprintf("api.example:443 K10%x::", sha256.Sum256(c.Config.CAData)))

	issuer.APIServer = ""
	// The API server may put its own address back at any time.
	check.NoError(t, rig.Until(t.Context(), func() error {
		apply(
			`{"apiVersion":"discovery.k8s.io/v1","kind":"EndpointSlice",
			"metadata":{"namespace":"default","name":"kubernetes"},
			"addressType":"IPv4",
			"ports":[{"port":6443}],"endpoints":[{"addresses":["192.0.2.8"],"conditions":{"ready":false}},
			{"addresses":["192.0.2.9"]}]}`)
		found, err := join()
		if err == nil && found != "192.0.2.9:6443"+given[len("api.example:443"):] {
			err = fmt.Errorf("it found %s", found)
		}
		return err
	}))
}

func TestATokenWhoseIDIsTakenGetsAnother(t *testing.T) {
	w := newIdleWorld(t)
	w.AllowJoining()
	issuer, owner := newIssuer(t, cluster), bootstraptoken.Owner{Namespace: w.Namespace, Name: "a", UID: "1"}
	first, err := issuer.Join(w.Ctx, owner, true)
	check.NoError(t, err)
	theirs := w.Tokens()["a"]
	theirs.Labels, theirs.Data["description"] = nil, nil
	check.NoError(t, cluster.Client.Update(w.Ctx, &theirs))
	second, err := issuer.Join(w.Ctx, owner, true)
	check.NoError(t, err)
	check.True(t, second.BootstrapToken[:6] != first.BootstrapToken[:6], "it has another's token")

	_, err = issuer.Sweep(w.Ctx, w.Namespace,
		func(context.Context, bootstraptoken.Owner) (bootstraptoken.Progress, error) {
			return bootstraptoken.Progress{}, nil
		})
	check.NoError(t, err)
	w.awaitTokens()
	check.NoError(t, cluster.Client.Delete(w.Ctx, &theirs))
}
