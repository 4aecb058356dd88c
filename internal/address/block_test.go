package address

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestABlockIsReadAsItIsWritten(t *testing.T) {
	for text, size := range map[string]int{
		"": 0, "192.0.2.9-192.0.2.9": 1, "192.0.2.254-192.0.3.1": 4, "2001:db8::-2001:db8::ff": MaxBlockSize,
	} {
		block, err := ParseBlock(text)
		check.NoError(t, err)
		check.Equal(t, len(block), size)
		check.Equal(t, block.String(), text)
	}
	for _, text := range []string{"192.0.2.9", "192.0.2.9-192.0.2.8", "192.0.2.0-192.0.3.0", "255.255.255.255-::"} {
		_, err := ParseBlock(text)
		check.ErrorSays(t, err, "a first and a last address")
	}
}
