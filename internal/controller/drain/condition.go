package drain

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

func draining(text string) metav1.Condition {
	return metav1.Condition{Status: metav1.ConditionFalse, Reason: Draining, Message: text}
}

func blocked(text string) metav1.Condition {
	return metav1.Condition{Status: metav1.ConditionFalse, Reason: Blocked, Message: text}
}

// summarize has a line for each Machine, the blocked ones first.
func summarize(steps []Step) metav1.Condition {
	var held, others []string
	for _, step := range steps {
		if step.Blocked {
			held = append(held, step.String())
		} else {
			others = append(others, step.String())
		}
	}
	text := problem.JoinFew(append(held, others...), "\n")
	if len(others) == 0 {
		return blocked(text)
	}
	return draining(text)
}

func namesOf(steps []Step) []string {
	var names []string
	for _, step := range steps {
		names = append(names, step.Machine)
	}
	return names
}
