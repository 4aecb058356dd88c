// Command stand-in runs in the pods of the quick starts' tests, in place of kube-vip, Flannel and cert-manager.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func main() {
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(command string) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	switch command {
	// This is the argument in kube-vip's manifest.
	case "manager":
		return holdEndpoint(ctx)
	case "flannel":
		return repeat(ctx, routePods)
	case "cert-manager":
		return repeat(ctx, issueCertificates)
	default:
		return fmt.Errorf("unknown command %q", command)
	}
}

func repeat(ctx context.Context, sync func(context.Context, client.Client) error) error {
	config, err := rest.InClusterConfig()
	if err != nil {
		return err
	}
	config.QPS, config.Timeout = -1, 10*time.Second
	c, err := client.New(config, client.Options{})
	if err != nil {
		return err
	}
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		if err := sync(ctx, c); err != nil {
			log.Print(err)
		}
	}, 2*time.Second)
	return nil
}

func shell(script string, args ...string) error {
	out, err := exec.Command("sh", append([]string{"-ec", script, "sh"}, args...)...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
}
