package manager

import (
	"flag"
	"io"
	"os"
	"regexp"
	"strings"

	"k8s.io/klog/v2"
)

// routineLine matches what machine-api-operator's controllers log as a warning or an error while all is well: that a
// Machine has no Node yet, that a Node has no Machine, or that a deleted object is not found. The machine controller
// also says that it has created an instance whenever Create returns, which ours does at once. And any controller
// logs a write that has lost a race, which it then repeats.
var routineLine = regexp.MustCompile(`^[IWE]\S+ \S+ +\d+ (nodelink_|machinehealthcheck_)?controller\.go:\d+\] (` +
	strings.Join([]string{
		`Machine for node ".*" not found`,
		`(Machine|Node) ".*" has no (providerID|internal IP)`,
		`not found internal IP for machine ".*"`,
		`No-op: Unable to retrieve machine from node .*, got: \[\]`,
		`(No-op: )?Unable to retrieve (Machine|machine|node) .* from store: .* not found`,
		`\S+: created instance, requeuing`,
		`"Reconciler error" err="[^"]*Operation cannot be fulfilled on .*: the object has been modified.*`,
	}, "|") + `)\n$`)

// withoutRoutineLines is given one whole line in each call.
type withoutRoutineLines struct{ io.Writer }

func (w withoutRoutineLines) Write(line []byte) (int, error) {
	if routineLine.Match(line) {
		return len(line), nil
	}
	return w.Writer.Write(line)
}

// dropRoutineWarnings filters the log on standard error, unless it is verbose. klog can only drop a line on its way to
// a writer of ours.
func dropRoutineWarnings() {
	flags := flag.NewFlagSet("klog", flag.ContinueOnError)
	klog.InitFlags(flags)
	if klog.V(4).Enabled() || flags.Lookup("logtostderr").Value.String() != "true" {
		return
	}
	// These flags exist, and take these values.
	_ = flags.Parse([]string{"-logtostderr=false", "-alsologtostderr=false", "-one_output=true", "-stderrthreshold=FATAL"})
	klog.SetOutput(withoutRoutineLines{os.Stderr})
}
