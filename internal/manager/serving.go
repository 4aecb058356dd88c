package manager

import (
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"math"
	"net/http"
	"net/http/pprof"
	"path/filepath"
	"strings"

	"github.com/go-logr/logr"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	ctrlwebhook "sigs.k8s.io/controller-runtime/pkg/webhook"
)

// serving is the options of the metrics server and the webhook.
type serving struct {
	metricsAddr, metricsCertDir string
	metricsSecure, profiling    bool
	webhookHost, webhookCertDir string
	webhookPort                 int
	// These are Cluster API's names for metricsAddr, and for the opposite of metricsSecure.
	diagnosticsAddr     string
	insecureDiagnostics bool
}

func (s *serving) register(fs *flag.FlagSet) {
	fs.StringVar(&s.metricsAddr, "metrics-bind-address", ":8081", "Address of /metrics, or 0 for none.")
	fs.BoolVar(&s.metricsSecure, "metrics-secure", false, "Serve /metrics over TLS, to callers whom Kubernetes allows to get that path.")
	fs.StringVar(&s.metricsCertDir, "metrics-cert-dir", "",
		"Directory with tls.crt and tls.key for --metrics-secure. The default is a self-signed certificate.")
	fs.StringVar(&s.diagnosticsAddr, "diagnostics-address", "", "Cluster API's name for --metrics-bind-address with --metrics-secure.")
	fs.BoolVar(&s.insecureDiagnostics, "insecure-diagnostics", false, "Serve --diagnostics-address as plain HTTP, to anyone.")
	fs.BoolVar(&s.profiling, "profiling", false, "Serve Go's /debug/pprof/ beside /metrics.")
	fs.StringVar(&s.webhookCertDir, "webhook-cert-dir", "",
		"Directory with the webhook's tls.crt and tls.key, which are reloaded. Without it there is no webhook.")
	fs.StringVar(&s.webhookHost, "webhook-host", "", "Address of the webhook. The default is all.")
	fs.IntVar(&s.webhookPort, "webhook-port", 9443, "Port of the webhook.")
}

// complete applies Cluster API's flags, and validates the result.
func (s *serving) complete() error {
	if s.diagnosticsAddr != "" {
		s.metricsAddr, s.metricsSecure = s.diagnosticsAddr, !s.insecureDiagnostics
	}
	if s.metricsCertDir != "" && !s.metricsSecure {
		return errors.New("--metrics-cert-dir needs --metrics-secure")
	}
	if s.webhookPort < 1 || s.webhookPort > math.MaxUint16 {
		return errors.New("--webhook-port must be from 1 to 65535")
	}
	for name, dir := range map[string]string{"--metrics-cert-dir": s.metricsCertDir, "--webhook-cert-dir": s.webhookCertDir} {
		if dir == "" {
			continue
		}
		if _, err := tls.LoadX509KeyPair(filepath.Join(dir, "tls.crt"), filepath.Join(dir, "tls.key")); err != nil {
			return fmt.Errorf("%s must hold tls.crt and tls.key: %w", name, err)
		}
	}
	return nil
}

// apply sets the servers up. fullStatus is only served to callers who have been authorized.
func (s *serving) apply(to *ctrlmanager.Options, server client.Client, fullStatus http.Handler) {
	pages := map[string]http.Handler{}
	to.Metrics = metricsserver.Options{
		BindAddress: s.metricsAddr, SecureServing: s.metricsSecure, CertDir: s.metricsCertDir, ExtraHandlers: pages,
	}
	if s.metricsSecure {
		pages["/statusz"] = fullStatus
		to.Metrics.FilterProvider = func(*rest.Config, *http.Client) (metricsserver.Filter, error) {
			return func(_ logr.Logger, next http.Handler) (http.Handler, error) { return guarded{server, next}, nil }, nil
		}
	}
	if s.profiling {
		pages["/debug/pprof/"] = http.HandlerFunc(pprof.Index)
		pages["/debug/pprof/profile"] = http.HandlerFunc(pprof.Profile)
	}
	to.WebhookServer = ctrlwebhook.NewServer(ctrlwebhook.Options{
		Host: s.webhookHost, Port: s.webhookPort, CertDir: s.webhookCertDir,
	})
}

// guarded asks the API server who a caller is, and whether they may. controller-runtime's
// own filter does the same, but links in much of the API server for it.
type guarded struct {
	server client.Client
	next   http.Handler
}

func (g guarded) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if code := g.verdict(r); code != http.StatusOK {
		http.Error(w, http.StatusText(code), code)
		return
	}
	g.next.ServeHTTP(w, r)
}

func (g guarded) verdict(r *http.Request) int {
	token, given := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	if !given || token == "" {
		return http.StatusUnauthorized
	}
	who := &authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}
	if err := g.server.Create(r.Context(), who); err != nil {
		klog.ErrorS(err, "Cannot review a caller of the metrics")
		return http.StatusServiceUnavailable
	}
	if !who.Status.Authenticated {
		return http.StatusUnauthorized
	}
	user := who.Status.User
	may := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user.Username, UID: user.UID, Groups: user.Groups, Extra: map[string]authorizationv1.ExtraValue{},
		NonResourceAttributes: &authorizationv1.NonResourceAttributes{Path: r.URL.Path, Verb: "get"},
	}}
	for key, values := range user.Extra {
		may.Spec.Extra[key] = authorizationv1.ExtraValue(values)
	}
	if g.server.Create(r.Context(), may) != nil || !may.Status.Allowed {
		return http.StatusForbidden
	}
	return http.StatusOK
}
