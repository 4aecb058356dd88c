package manager

import (
	"cmp"
	"flag"

	"github.com/golang/glog"
	"k8s.io/klog/v2"
)

// glogFlags are those that glog put on the global set when it was loaded.
var glogFlags = []string{
	"alsologtostderr", "log_backtrace_at", "log_dir", "log_link", "logbuflevel",
	"logtostderr", "stderrthreshold", "v", "vmodule",
}

// registerLogFlags offers klog's and glog's flags as one set: a name that both know sets both.
func registerLogFlags(fs *flag.FlagSet) {
	klog.InitFlags(fs)
	for _, name := range glogFlags {
		theirs := flag.CommandLine.Lookup(name)
		if ours := fs.Lookup(name); ours != nil {
			ours.Value = shared{ours.Value, theirs.Value}
		} else {
			fs.Var(theirs.Value, name, theirs.Usage)
		}
	}
	// glog would write files, where klog and containers use standard error. The flag exists, and takes this value.
	_ = flag.CommandLine.Lookup("logtostderr").Value.Set("true")
}

type shared struct{ klog, glog flag.Value }

func (s shared) Set(value string) error { return cmp.Or(s.klog.Set(value), s.glog.Set(value)) }

func (s shared) String() string {
	if s.klog == nil {
		return ""
	}
	return s.klog.String()
}

func (s shared) IsBoolFlag() bool {
	b, ok := s.klog.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

func flushLogs() {
	klog.Flush()
	glog.Flush()
}
