package node

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	certificatesv1 "k8s.io/api/certificates/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	userPrefix = "system:node:"
	nodesGroup = "system:nodes"

	// maxRequestBytes is many times what a kubelet sends.
	maxRequestBytes = 64 << 10
)

// requester returns the name of the Node that made a request. The API server fills in the user and the groups.
func requester(csr *certificatesv1.CertificateSigningRequest) (string, error) {
	name, isNode := strings.CutPrefix(csr.Spec.Username, userPrefix)
	if !isNode || name == "" || !slices.Contains(csr.Spec.Groups, nodesGroup) {
		return "", fmt.Errorf("its requester %.100q is not a Node", csr.Spec.Username)
	}
	return name, nil
}

// check parses a request, or returns why a Node with this Identity may not have the certificate that it asks for.
func (id Identity) check(
	nodeName string, csr *certificatesv1.CertificateSigningRequest,
) (*x509.CertificateRequest, error) {
	// A guest can link its Node to any Machine, by reporting that Machine's providerID or systemUUID.
	if !id.hasName(nodeName) {
		return nil, fmt.Errorf("the Node's name %.100q is not one that its Machine was given (%s)", nodeName, strings.Join(id.Names, ", "))
	}
	request, err := parseRequest(csr)
	if err != nil {
		return nil, err
	}
	for _, name := range request.DNSNames {
		if isReserved(name) {
			return nil, fmt.Errorf("it asks for the name %.100q, which clients use for the API server or a Service", name)
		}
		if !id.hasName(name) {
			return nil, fmt.Errorf("it asks for the name %.100q, which the Machine was not given", name)
		}
	}
	for _, ip := range addressesIn(request) {
		if !slices.Contains(id.IPs, ip) {
			return nil, fmt.Errorf(
				"it asks for the address %s, which the provider did not assign to the VM and its host's DHCP server did not lease to it", ip)
		}
		if !ip.IsGlobalUnicast() {
			return nil, fmt.Errorf("it asks for the address %s, which belongs to no one computer", ip)
		}
	}
	return request, nil
}

func addressesIn(request *x509.CertificateRequest) (ips []netip.Addr) {
	for _, address := range request.IPAddresses {
		// The parser accepts only IPv4 and IPv6 addresses.
		ip, _ := netip.AddrFromSlice(address)
		ips = append(ips, ip.Unmap())
	}
	return ips
}

func (id Identity) hasName(name string) bool {
	return slices.ContainsFunc(id.Names, func(own string) bool { return strings.EqualFold(own, name) })
}

// isReserved reports whether a name has a meaning in every cluster. A Machine's author chooses its name.
func isReserved(name string) bool {
	labels := strings.Split(strings.ToLower(name), ".")
	isAPIServer := labels[0] == "kubernetes" && (len(labels) == 1 || labels[1] == "default")
	isService := len(labels) > 2 && slices.Contains(labels[2:], "svc")
	return isAPIServer || isService || labels[len(labels)-1] == "localhost"
}

// parseRequest accepts only what a kubelet sends.
func parseRequest(csr *certificatesv1.CertificateSigningRequest) (*x509.CertificateRequest, error) {
	usages := sets.New(csr.Spec.Usages...).Delete(certificatesv1.UsageKeyEncipherment)
	if !usages.Equal(sets.New(certificatesv1.UsageDigitalSignature, certificatesv1.UsageServerAuth)) {
		return nil, errors.New("its usages are not those of a serving certificate")
	}
	block, _ := pem.Decode(csr.Spec.Request)
	if len(csr.Spec.Request) > maxRequestBytes || block == nil {
		return nil, errors.New("it is not a PEM certificate request of at most 64 KiB")
	}
	request, err := x509.ParseCertificateRequest(block.Bytes)
	switch {
	case err != nil || request.CheckSignature() != nil:
		return nil, errors.New("it is malformed, or is not signed with its own key")
	case request.Subject.CommonName != csr.Spec.Username:
		return nil, fmt.Errorf("its common name %.100q is not its requester's", request.Subject.CommonName)
	case !slices.Equal(request.Subject.Organization, []string{nodesGroup}):
		return nil, errors.New("its organization is not " + nodesGroup)
	case len(request.EmailAddresses)+len(request.URIs) > 0:
		return nil, errors.New("it asks for an email address or a URI")
	case len(request.DNSNames)+len(request.IPAddresses) == 0:
		return nil, errors.New("it asks for no name and no address")
	default:
		return request, nil
	}
}
