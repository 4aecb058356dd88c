package userdata

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// metaDataKey matches ds.meta_data.KEY and ds.meta_data['KEY'], and the same with a subscript for meta_data.
const metaDataKey = `\bds(?:\.meta_data|\[['"]meta[_-]data['"]\])(?:\.(\w+)|\[['"]([\w-]+)['"]\])`

var (
	jinjaTag     = regexp.MustCompile(`(?s)\{#.*?#\}|\{%[-+]? *raw *[-+]?%\}.*?endraw|\{\{.*?\}\}|\{%.*?%\}`)
	metaDataRead = regexp.MustCompile(metaDataKey)
	// guardedRead is one that allows for a missing key. A method such as get is no key.
	guardedRead = regexp.MustCompile(metaDataKey + `\s*(?:\(|\|\s*(?:default|d)\b|\bis\s+(?:not\s+)?(?:un)?defined\b)`)
	// testedKey is the condition of an if, or asks whether the meta-data has the key.
	testedKey = regexp.MustCompile(`\bif\s+(?:not\s+)?` + metaDataKey + `|['"]([\w-]+)['"]\s+(?:not\s+)?in\s+ds\b`)
)

// addedByCloudInit is in the meta-data of every NoCloud guest.
const addedByCloudInit = "dsmode"

// needs says what a guest must have to get a key that not all of them get.
var needs = map[string]string{
	"local_ipv4":                  "a reserved or static IPv4 address",
	"local_ipv6":                  "a reserved or static IPv6 address",
	"availability_zone":           "a LibvirtHost with a zone",
	"zone":                        "a LibvirtHost with a zone",
	"region":                      "a LibvirtHost with a region",
	"public_keys":                 "sshAuthorizedKeys",
	"control_plane_endpoint_host": "a Cluster with an endpoint",
	"control_plane_endpoint_port": "a Cluster with an endpoint",
	"kubernetes_version":          "a Cluster API Machine with a version",
	"load_balancer_block":         "a LibvirtCluster with a loadBalancer",
}

// otherClouds holds keys that other providers' guests have. A warning may name them, since they are no secret.
var otherClouds = []string{
	"ami_id", "instance_type", "mac", "placement", "project_id", "public_hostname", "public_ipv4", "public_ipv6",
	"metal3_name", "metal3_namespace", "failure_domain", "local_ip", "ipv4", "fqdn",
}

// jinjaName returns a key as a template may write it. cloud-init offers each one with underscores too.
func jinjaName(key string) string { return strings.ReplaceAll(key, "-", "_") }

// keyOf returns the key in a match of one of the patterns above.
func keyOf(match [][]byte) string { return jinjaName(string(bytes.Join(match[1:], nil))) }

// missingMetaData warns of keys that a Jinja template reads and the guest lacks. cloud-init writes
// CI_MISSING_JINJA_VAR in their place, and goes on.
func (c *checker) missingMetaData(in content) {
	isFine := map[string]bool{addedByCloudInit: true}
	for _, key := range c.metaDataKeys {
		isFine[key] = true
	}
	for _, pattern := range []*regexp.Regexp{guardedRead, testedKey} {
		for _, match := range pattern.FindAllSubmatch(in.data, -1) {
			isFine[keyOf(match)] = true
		}
	}
	for _, at := range jinjaTag.FindAllIndex(in.data, -1) {
		tag := in.data[at[0]:at[1]]
		if bytes.HasPrefix(tag, []byte("{#")) || bytes.HasSuffix(tag, []byte("endraw")) {
			continue
		}
		for _, match := range metaDataRead.FindAllSubmatch(tag, -1) {
			key := keyOf(match)
			if !isFine[key] && len(c.warnings) < maxWarnings {
				c.warnOfKey(in, key, in.lineAt(at[0]))
			}
			// Each key is reported once.
			isFine[key] = true
		}
	}
}

func (c *checker) warnOfKey(in content, key string, line int) {
	const outcome = "which becomes CI_MISSING_JINJA_VAR"
	keys := strings.Join(c.metaDataKeys, ", ")
	switch {
	case needs[key] != "":
		c.warn(in, "reads ds.meta_data.%s at line %d, %s: that key needs %s", key, line, outcome, needs[key])
	case slices.Contains(otherClouds, key):
		c.warn(in, "reads ds.meta_data.%s at line %d, %s: use one of %s", key, line, outcome, keys)
	default:
		c.warn(in, "reads an unknown key of ds.meta_data at line %d, %s: use one of %s", line, outcome, keys)
	}
}
