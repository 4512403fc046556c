package e2e

import (
	"cmp"
	"context"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// chromium is a running Chromium, which can reach only loopback.
type chromium struct{ ctx context.Context }

func startChromium(t *testing.T, program string) chromium {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.WindowSize(1280, 800),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(t.Context(), options...)
	t.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	must(t, chromedp.Do(ctx))
	return chromium{ctx}
}

// open waits for the login prompt. Any error on the page, a breach of its security policy included, fails the test.
func (b chromium) open(t *testing.T, addr string) tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx)
	must(t, chromedp.Do(ctx))
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err == nil && isFault(message) {
				t.Errorf("the page's console says: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		cancel()
		<-watched
	})
	must(t, chromedp.Do(ctx, chromedp.Navigate("http://"+addr)))
	page := tab{t, &chromiumTab{ctx: ctx}}
	page.shows("#prompt", "Name:")
	return page
}

// isFault excuses only the browser's own report of a server that is not there.
func isFault(message chromedp.ConsoleMessage) bool {
	serverGone := strings.Contains(message.Text, "WebSocket connection to") || strings.Contains(message.Text, "net::ERR_CONNECTION_")
	return !serverGone && (message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException)
}

// chromiumTab is a driver. At a phone's width it has a touch screen, and no mouse.
type chromiumTab struct {
	ctx   context.Context
	touch bool
}

func (c *chromiumTab) evaluate(script string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](script))
}

func (c *chromiumTab) insert(text string) error {
	_, err := chromedp.Call(c.ctx, input.InsertText, input.InsertTextParams{Text: text})
	return err
}

func (c *chromiumTab) key(name string, alt bool) error {
	named := map[string]string{"Enter": kb.Enter, "Escape": kb.Escape, "Tab": kb.Tab, "ArrowUp": kb.ArrowUp, "ArrowLeft": kb.ArrowLeft, "F2": kb.F2}
	var options []chromedp.KeyOption
	if alt {
		options = append(options, chromedp.KeyModifiers(kb.ModifierAlt))
	}
	return chromedp.Do(c.ctx, chromedp.KeyEvent(cmp.Or(named[name], name), options...))
}

func (c *chromiumTab) point(x, y float64) error {
	if !c.touch {
		return chromedp.Do(c.ctx, chromedp.MouseClickXY(x, y))
	}
	down := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}
	if _, err := chromedp.Call(c.ctx, input.DispatchTouchEvent, down); err != nil {
		return err
	}
	up := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}}
	_, err := chromedp.Call(c.ctx, input.DispatchTouchEvent, up)
	return err
}

func (c *chromiumTab) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c *chromiumTab) resize(width, height int) error {
	c.touch = width < 500
	var options []chromedp.EmulateViewportOption
	if c.touch {
		options = append(options, chromedp.EmulateTouch)
	}
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(int64(width), int64(height), options...))
}
