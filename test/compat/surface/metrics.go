package surface

import "regexp"

var (
	metricType  = regexp.MustCompile(`(?m)^# TYPE (mapi_\w+) (\w+)$`)
	metricLine  = regexp.MustCompile(`(?m)^(mapi_\w+)\{(.*)\} `)
	metricLabel = regexp.MustCompile(`(\w+)="[^"]*"`)
)

// Metrics lists the types and the label names in a /metrics page. It also lists the values of the labels that say
// which host or resource a series is about, since queries select by those.
func Metrics(page string) (list []string) {
	for _, m := range metricType.FindAllStringSubmatch(page, -1) {
		list = append(list, m[1]+" "+m[2])
	}
	for _, m := range metricLine.FindAllStringSubmatch(page, -1) {
		for _, label := range metricLabel.FindAllStringSubmatch(m[2], -1) {
			list = append(list, m[1]+"{"+label[1]+"}")
			switch label[1] {
			case "host", "host_namespace", "name", "resource":
				list = append(list, m[1]+"{"+label[0]+"}")
			}
		}
	}
	return list
}
