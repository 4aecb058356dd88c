package userdata

import "regexp"

const placeholderNames = `(Name|Namespace|ProviderID|Hostname|Host|Zone|Region|Address|Addresses|` +
	`APIServer|CACertHash|BootstrapToken|K3sToken)`

var (
	placeholder = regexp.MustCompile(`\{\{ *\.` + placeholderNames + ` *\}\}`)
	// providerID is the only placeholder that no other program's template is likely to have.
	providerID = regexp.MustCompile(`\{\{ *\.ProviderID *\}\}`)
	// nearPlaceholder is other template syntax around one of our names.
	nearPlaceholder = regexp.MustCompile(`\{\{-?\s*(\.` + placeholderNames + `|ProviderID)\s*(\|[^{}\n]*|-)?\}\}`)
)

// sampleValues are what the first release's samples and kubeadm's documentation leave for the user to replace. A line
// that is a comment, or a shell variable of the same name, is not one.
var sampleValues = []struct {
	pattern      *regexp.Regexp
	what, remedy string
}{
	{
		outsideComments(`(?i:token)["']?[:= ] *["']?(TOKEN|(?i:<token>))([^\w=]|$)`),
		"TOKEN", "the cluster's join token, or a placeholder for one",
	},
	{outsideComments(`sha256:(HASH\b|(?i:<hash>))`), "HASH", "the hash that kubeadm token create --print-join-command prints"},
	{outsideComments(`\b(k3s|kube)\.example:6443`), "server address", "your API server's"},
}

func outsideComments(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t]*([^#\s].*?)??` + pattern)
}

// withPlaceholdersFilled gives the parsers the syntax that the guest will see. Lines keep their numbers.
func withPlaceholdersFilled(data []byte) []byte { return placeholder.ReplaceAll(data, []byte("$1")) }

func (c *checker) unfilled(in content) {
	if at := placeholder.FindIndex(in.data); at != nil && !c.templated {
		c.warn(in, "has a placeholder at line %d, which is not replaced: set templateUserData: true", in.lineAt(at[0]))
	}
	in.data = withPlaceholdersFilled(in.data)
	if at := nearPlaceholder.FindIndex(in.data); at != nil && c.templated {
		c.warn(in, "has template syntax at line %d, which is not replaced: write a placeholder as in {{ .ProviderID }}", in.lineAt(at[0]))
	}
	c.sampleValues(in)
}

// unfilledInEncoded checks content that was decoded, where templateUserData has no effect.
func (c *checker) unfilledInEncoded(in content) {
	if providerID.Match(in.data) || (c.templated && placeholder.Match(in.data)) {
		c.warn(in,
			"has a placeholder that is encoded or compressed, and so is not replaced: write it as plain text, and set templateUserData: true")
	}
	c.sampleValues(in)
}

func (c *checker) sampleValues(in content) {
	for _, value := range sampleValues {
		if at := value.pattern.FindIndex(in.data); at != nil {
			c.warn(in, "still has the sample's %s at line %d: replace it with %s", value.what, in.lineAt(at[0]), value.remedy)
		}
	}
}
