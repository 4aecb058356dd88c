// Package csi has what the CSI driver's two plugins share. Neither calls libvirt.
package csi

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"os"
	"path"
	"sync"
	"time"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	"k8s.io/klog/v2"
)

// longestCall is the deadline of a call that brings none.
const longestCall = 2 * time.Minute

// NewServer returns a server with the identity service. It runs one call at a time for each volume, and logs failures.
func NewServer() *grpc.Server {
	server := grpc.NewServer(grpc.UnaryInterceptor((&guard{}).intercept))
	csipb.RegisterIdentityServer(server, identity{})
	return server
}

// Serve listens on a unix socket until ctx ends, and then waits for the calls that are under way.
func Serve(ctx context.Context, server *grpc.Server, socket string) error {
	// An earlier process may have been killed.
	if err := os.Remove(socket); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return err
	}
	stop := context.AfterFunc(ctx, server.GracefulStop)
	defer stop()
	return server.Serve(listener)
}

type guard struct{ busy sync.Map }

func (g *guard) intercept(
	ctx context.Context, request any, info *grpc.UnaryServerInfo, handle grpc.UnaryHandler,
) (any, error) {
	volume := volumeChangedBy(request)
	if volume != "" {
		if _, isBusy := g.busy.LoadOrStore(volume, nil); isBusy {
			return nil, grpcstatus.Error(codes.Aborted, "another call for this volume is under way")
		}
		defer g.busy.Delete(volume)
	}
	ctx, cancel := context.WithTimeout(ctx, longestCall)
	defer cancel()
	response, err := handle(ctx, request)
	if err != nil {
		// A request may hold Secrets, so it is never logged.
		klog.InfoS("A call has failed", "call", path.Base(info.FullMethod), "volume", volume, "err", err)
	}
	return response, err
}

func volumeChangedBy(request any) string {
	switch request := request.(type) {
	case *csipb.NodeGetVolumeStatsRequest:
		return ""
	case *csipb.CreateVolumeRequest:
		return request.GetName()
	case interface{ GetVolumeId() string }:
		return request.GetVolumeId()
	default:
		return ""
	}
}
