package site

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestWaitingForAnotherCallersLoad(t *testing.T) {
	type scene struct {
		finish                     func(error)
		cancelLoader, cancelWaiter context.CancelFunc
	}
	tests := map[string]struct {
		happens func(scene)
		want    *string
		wantErr error
	}{
		"the value is shared":             {func(s scene) { s.finish(nil) }, new("the loader's"), nil},
		"a failure of the site is shared": {func(s scene) { s.finish(source.ErrBlocked) }, nil, source.ErrBlocked},
		"the loader's pace is its own":    {func(s scene) { s.finish(errPace) }, new("the waiter's"), nil},
		"the loader leaves":               {func(s scene) { s.cancelLoader() }, new("the waiter's"), nil},
		"the waiter leaves":               {func(s scene) { s.cancelWaiter() }, nil, context.Canceled},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var value Shared[string]
				usable := func(*string) bool { return true }
				loader, cancelLoader := context.WithCancel(t.Context())
				defer cancelLoader()
				waiter, cancelWaiter := context.WithCancel(t.Context())
				defer cancelWaiter()

				outcome := make(chan error)
				go func() {
					_, _ = value.Get(loader, usable, func(*string) (*string, error) {
						select {
						case <-loader.Done():
							return nil, loader.Err()
						case err := <-outcome:
							if err != nil {
								return nil, err
							}
							return new("the loader's"), nil
						}
					})
				}()
				synctest.Wait()

				var got *string
				var err error
				go func() {
					got, err = value.Get(waiter, usable, func(*string) (*string, error) { return new("the waiter's"), nil })
				}()
				synctest.Wait()

				tt.happens(scene{func(err error) { outcome <- err }, cancelLoader, cancelWaiter})
				synctest.Wait()
				assert.Equal(t, tt.want, got)
				assert.ErrorIs(t, err, tt.wantErr)
			})
		})
	}
}
