// Package prune finds and removes what no Machine needs: orphaned VMs, the leftovers of deleted Machines, and imported
// images. Each has three steps. The first lists, Check says what a removal would do, and Remove does that, proving
// its case again. It needs no terminal.
package prune

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Options says where to look, and what a person has vouched for.
type Options struct {
	Cluster client.Reader
	Hosts   *hosts.Pool
	// Namespace is the one whose hosts are searched, or "" for all.
	Namespace string
	// URI, if set, is the only host that is searched.
	URI string

	// Skip and SkipOtherNamespaces name the hosts that need not be asked whether they use a file.
	Skip                knownhosts.Skip
	SkipOtherNamespaces bool
}

// Action is what has become of a thing, or would. The values are in the plugin's JSON.
type Action string

// The actions. Until Check, most things have none.
const (
	WouldRemove Action = "would be removed"
	Removed     Action = "removed"
	Kept        Action = "kept"
	KeptForeign Action = "kept: another installation's"
	KeptWanted  Action = "kept for a prefetch"
)

// Outcome is an action with its explanation.
type Outcome struct {
	Action Action `json:"action,omitempty"`
	// Reasons says why the thing, or a part of it, is kept.
	Reasons []string `json:"reasons,omitempty"`
	// Untested is set if WouldRemove still depends on the test of a disk's lock, which a dry run leaves out because it
	// may write to the disk.
	Untested bool `json:"lockUntested,omitempty"`
	// Failed is set if something is missing that the removal needs.
	Failed bool `json:"-"`
}

func (o Outcome) unlessLocked(untested bool) Outcome {
	o.Untested = untested && o.Action == WouldRemove
	return o
}

// Summary is the action as a table shows it.
func (o Outcome) Summary() string {
	if o.Untested {
		return string(o.Action) + ", unless a guest has it open"
	}
	return string(o.Action)
}

func failure(err error) Outcome {
	reason := err.Error()
	if errors.Is(err, peers.ErrSilent) {
		reason += ". If such a host shares no storage and no VM with this one, pass --skip-host or --skip-other-namespaces"
	}
	return Outcome{Action: Kept, Reasons: []string{reason}, Failed: true}
}

// site is a host that has answered.
type site struct {
	knownhosts.Host
	// name is what the user calls it.
	name       string
	connection *hosts.Host
	session    *hosts.Session
}

func (s *site) conn() peers.Conn { return peers.Conn{Client: s.session.Client, Cache: s.session.Cache} }

// survey holds the hosts of one run.
type survey struct {
	Options
	open knownhosts.Opener
	// own holds the namespace's hosts, and sites those of them that have answered.
	own   knownhosts.Set
	sites []*site
	// errs says which hosts could not be searched.
	errs []error
}

// newSurvey connects to the hosts that are to be searched. former holds more of them, which need not answer.
func newSurvey(ctx context.Context, o Options, former []knownhosts.Host) (*survey, error) {
	s := &survey{Options: o, open: knownhosts.Dialer(o.Hosts, o.Cluster)}
	if o.URI != "" {
		uri, err := v1beta1.ParseURI(o.URI)
		if err != nil {
			return nil, fmt.Errorf("the URI %w", err)
		}
		s.own.Hosts = []knownhosts.Host{knownhosts.AtURI(o.Namespace, uri.String())}
		s.connect(ctx)
		return s, nil
	}
	var err error
	s.own, err = machine.ReadKnownHosts(ctx, o.Cluster, o.Namespace)
	if err != nil {
		return nil, err
	}
	if len(s.own.Hosts) == 0 && s.own.Unlisted != nil {
		return nil, s.own.Unlisted
	}
	for _, host := range former {
		s.own.Add(host)
	}
	s.connect(ctx)
	return s, nil
}

func (s *survey) connect(ctx context.Context) {
	// Start all connections first, so that the timeouts of unreachable hosts overlap.
	var pending []*site
	for _, host := range s.own.Without(s.Namespace, s.Skip).Hosts {
		connection, err := s.open(ctx, host)
		if err != nil {
			s.noteSilent(host, err)
			continue
		}
		pending = append(pending, &site{Host: host, name: host.NameIn(host.Namespace), connection: connection})
	}
	for _, next := range pending {
		if err := next.await(ctx); err != nil {
			s.noteSilent(next.Host, err)
			continue
		}
		// Several namespaces may have the same host.
		isSame := func(other *site) bool { return other.URI == next.URI }
		if !slices.ContainsFunc(s.sites, isSame) {
			s.sites = append(s.sites, next)
		}
	}
}

func (s *site) await(ctx context.Context) error {
	var err error
	s.session, err = s.connection.AwaitSession(ctx)
	if err != nil {
		return err
	}
	facts, err := s.session.Cache.Host(ctx)
	s.UUID = facts.UUID
	return err
}

// noteSilent reports a host that cannot be searched, unless that is to be expected.
func (s *survey) noteSilent(host knownhosts.Host, err error) {
	expected := host.Former || (host.IsRetired() && problem.ReasonOf(err) == problem.HostUnreachable)
	if !expected {
		s.errs = append(s.errs, fmt.Errorf("%s: %w", host.NameIn(s.Namespace), err))
	}
}

// everyHost reads the hosts of all namespaces afresh. What cannot be read is named in Unlisted.
func (s *survey) everyHost(ctx context.Context) knownhosts.Set {
	scope := ""
	if s.SkipOtherNamespaces {
		scope = s.Namespace
	}
	set, err := machine.ReadKnownHosts(ctx, s.Cluster, scope)
	switch {
	case err != nil && s.URI != "" && s.SkipOtherNamespaces:
		// There may be no cluster at all.
		return knownhosts.Set{}
	case err != nil:
		return knownhosts.Set{Unlisted: err}
	case s.SkipOtherNamespaces:
		// Someone who uses only one of the two APIs may have no rights to the other.
		set.Unlisted = nil
	}
	return set
}

// peersOf returns the hosts of a set that may run a site's VMs or use its files.
func (s *survey) peersOf(ctx context.Context, set knownhosts.Set, home *site) []peers.Host {
	question := knownhosts.Question{Namespace: s.Namespace, Home: home.connection, Pruning: true}
	if s.URI != "" {
		question.HomeUUID = home.UUID
	}
	return set.Without(s.Namespace, s.Skip).Peers(ctx, s.open, question)
}
