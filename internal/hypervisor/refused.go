package hypervisor

import (
	"errors"
	"fmt"
)

// ErrRefused means that a connection has failed although the host may well be up: it turned us away, it is not who it
// should be, or the credentials cannot even be tried.
var ErrRefused = errors.New("the connection was not accepted")

// Refusal returns an error that is an ErrRefused, with a text of its own. The format is that of fmt.Errorf.
func Refusal(format string, args ...any) error { return refusal{fmt.Errorf(format, args...)} }

type refusal struct{ error }

func (r refusal) Unwrap() []error { return []error{r.error, ErrRefused} }
