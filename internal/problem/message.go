package problem

import (
	"fmt"
	"strings"
)

const (
	maxBytes = 2048
	maxItems = 5
)

// Truncate bounds a message, which may quote a host.
func Truncate(text string) string { return strings.ToValidUTF8(text[:min(len(text), maxBytes)], "") }

// JoinFew joins the first few items, and counts the rest.
func JoinFew(items []string, separator string) string {
	if len(items) > maxItems {
		return fmt.Sprintf("%s%sand %d more", strings.Join(items[:maxItems], separator), separator, len(items)-maxItems)
	}
	return strings.Join(items, separator)
}
