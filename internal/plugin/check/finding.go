package check

import (
	"fmt"
	"slices"
)

// The results of a check.
const (
	passed = "ok"
	warned = "warning"
	failed = "FAILED"
	// notChecked is for what the plugin cannot see, and the manager may still find.
	notChecked = "not checked"
)

// Finding is one line of the report.
type Finding struct {
	Object  string `json:"object"`
	Host    string `json:"host,omitempty"`
	Check   string `json:"check"`
	Result  string `json:"result"`
	Message string `json:"message,omitempty"`
}

func newFinding(check string, err error) Finding {
	if err != nil {
		return Finding{Check: check, Result: failed, Message: err.Error()}
	}
	return Finding{Check: check, Result: passed}
}

func unchecked(check, format string, args ...any) Finding {
	return Finding{Check: check, Result: notChecked, Message: fmt.Sprintf(format, args...)}
}

func warning(check, format string, args ...any) Finding {
	return Finding{Check: check, Result: warned, Message: fmt.Sprintf(format, args...)}
}

// AnyFailed reports whether a Machine would wait or fail.
func AnyFailed(findings []Finding) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return f.Result == failed })
}
