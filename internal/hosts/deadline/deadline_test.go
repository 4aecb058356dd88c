package deadline

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOnlyTheTimeOutsidePausesCounts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		ctx, cancel := WithTimeout(t.Context(), time.Minute)
		defer cancel()
		time.Sleep(20 * time.Second)
		first, second := Pause(ctx), Pause(ctx)
		time.Sleep(time.Hour)
		first()
		time.Sleep(time.Hour)
		second()
		<-ctx.Done()
		check.Equal(t, time.Since(began), 2*time.Hour+time.Minute)
		check.ErrorIs(t, context.Cause(ctx), context.DeadlineExceeded)
	})
}
