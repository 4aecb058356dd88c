package problem

// Event is something that users are told once, as a Kubernetes event.
type Event struct {
	Warning         bool
	Reason, Message string
}
