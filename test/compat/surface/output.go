package surface

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// Command is one run of the plugin.
type Command struct {
	Args     []string `json:"args"`
	Stdin    string   `json:"stdin,omitempty"`
	ExitCode int      `json:"exitCode"`
	// JSON is the output if that is JSON, and Text is any other.
	JSON json.RawMessage `json:"json,omitempty"`
	Text string          `json:"text,omitempty"`
}

// Run returns the command with the outcome of a new run.
func (c Command) Run(t *testing.T, plugin Program) Command {
	t.Helper()
	result := plugin.Run(t, c.Stdin, c.Args...)
	t.Logf("%v ended with %d. %s", c.Args, result.Code, result.Stderr)
	ran := Command{Args: c.Args, Stdin: c.Stdin, ExitCode: result.Code}
	if json.Valid([]byte(result.Stdout)) {
		ran.JSON = json.RawMessage(result.Stdout)
	} else {
		ran.Text = result.Stdout
	}
	return ran
}

// waysIn matches the devices through which people reach a guest.
var waysIn = regexp.MustCompile(`<(graphics|listen|serial|console|channel) [^>]*>`)

// Lines lists what a script can rely on: the exit code, the JSON keys, and the ways into a rendered domain.
func (c Command) Lines(t *testing.T) (list []string) {
	t.Helper()
	facts := append(waysIn.FindAllString(c.Text, -1), fmt.Sprint("exit code ", c.ExitCode))
	if c.JSON != nil {
		facts = append(facts, JSONKeys(t, c.JSON)...)
	}
	for _, fact := range facts {
		list = append(list, strings.Join(c.Args, " ")+": "+fact)
	}
	return list
}

// JSONKeys lists the keys in a document, as "path type".
func JSONKeys(t *testing.T, document []byte) (list []string) {
	t.Helper()
	walkJSON(t, document, func(path string, value any) {
		// Go writes an empty list as null.
		if value == nil {
			value = []any{}
		}
		if !strings.HasSuffix(path, "[]") {
			list = append(list, fmt.Sprint(path, " ", reflect.TypeOf(value).Kind()))
		}
	})
	return list
}

// Values lists the scalars in a value's JSON, as "path=value".
func Values(t *testing.T, value any) (list []string) {
	t.Helper()
	document, err := json.Marshal(value)
	check.NoError(t, err)
	walkJSON(t, document, func(path string, value any) {
		switch value.(type) {
		case string, float64, bool:
			list = append(list, fmt.Sprintf("%s=%v", path, value))
		}
	})
	return list
}

// walkJSON calls visit for every value in a document. The items of a list share the path "list[]".
func walkJSON(t *testing.T, document []byte, visit func(path string, value any)) {
	t.Helper()
	var walk func(path string, value any)
	walk = func(path string, value any) {
		visit(path, value)
		switch value := value.(type) {
		case map[string]any:
			for key, child := range value {
				walk(path+"."+key, child)
			}
		case []any:
			for _, item := range value {
				walk(path+"[]", item)
			}
		}
	}
	var root any
	err := json.Unmarshal(document, &root)
	check.True(t, err == nil, "%v in:\n%s", err, document)
	walk("", root)
}
