package address

import (
	"fmt"
	"net/netip"
	"strings"
)

// MaxBlockSize is the most addresses that a Block has.
const MaxBlockSize = 256

// Block is a run of consecutive addresses, which a cluster keeps for its Services.
type Block []netip.Addr

var errBlockSyntax = fmt.Errorf("must be a first and a last address, at most %d apart, such as 192.0.2.101-192.0.2.108", MaxBlockSize-1)

// ParseBlock reads FIRST-LAST, and returns nil for the empty text. Its error completes a sentence about the field.
func ParseBlock(text string) (Block, error) {
	if text == "" {
		return nil, nil
	}
	firstText, lastText, _ := strings.Cut(text, "-")
	ip, firstErr := netip.ParseAddr(firstText)
	last, lastErr := netip.ParseAddr(lastText)
	if firstErr != nil || lastErr != nil {
		return nil, errBlockSyntax
	}
	for block := (Block{ip}); len(block) <= MaxBlockSize; block = append(block, ip) {
		if ip == last {
			return block, nil
		}
		ip = ip.Next()
	}
	return nil, errBlockSyntax
}

func (b Block) String() string {
	if len(b) == 0 {
		return ""
	}
	return b[0].String() + "-" + b[len(b)-1].String()
}

// Uses returns one for each address. Unlike an endpoint, none is given to a Machine that asks for it.
func (b Block) Uses(owner, holder string) (uses []Use) {
	for _, ip := range b {
		uses = append(uses, Use{IP: ip, Scope: OnLAN, Owner: owner, Holder: holder})
	}
	return uses
}
