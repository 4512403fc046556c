package e2e

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// browser is a running Chromium, which can reach only loopback.
type browser struct {
	t   *testing.T
	ctx context.Context
	url string
}

func startBrowser(t *testing.T, program, addr string) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.WindowSize(1280, 800),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(t.Context(), options...)
	t.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	must(t, chromedp.Do(ctx))
	return browser{t, ctx, "http://" + addr}
}

// tab is the browser client, open in one tab.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// open waits for the login prompt. Any error on the page, a breach of its security policy included, fails the test.
func (b browser) open() tab {
	b.t.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx)
	page := tab{b.t, ctx}
	page.do()
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err == nil && isFault(message) {
				b.t.Errorf("the page's console says: %s", message.Text)
			}
		}
	}()
	b.t.Cleanup(func() {
		cancel()
		<-watched
	})
	page.do(chromedp.Navigate(b.url))
	page.shows("#prompt", "Name:")
	return page
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must(p.t, chromedp.Do(p.ctx, actions...))
}

func (p tab) enter(line string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: line})
	must(p.t, err)
	p.do(chromedp.KeyEvent(kb.Enter))
}

func (p tab) alt(key string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(kb.ModifierAlt)))
}

func (p tab) click(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf("$(%q).checkVisibility()", selector))
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

// read gives the value of some JavaScript, in which $ is querySelector.
func (p tab) read(expression string) (string, error) {
	return chromedp.Run(p.ctx, chromedp.Evaluate[string]("($ => String("+expression+"))(s => document.querySelector(s))"))
}

// until waits for some JavaScript to be true.
func (p tab) until(condition string) {
	p.t.Helper()
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		value, err := p.read("Boolean(" + condition + ")")
		if value == "true" {
			return
		}
		if time.Since(start) > patience {
			page, _ := p.read("document.body.innerText")
			p.t.Fatalf("never true: %s (%v). The page reads:\n%s", condition, err, page)
		}
	}
}

func (p tab) shows(selector, phrase string) {
	p.t.Helper()
	p.until(fmt.Sprintf("$(%q).textContent.includes(%s)", selector, strconv.Quote(phrase)))
}

func (p tab) linkIs(state string) {
	p.t.Helper()
	p.until(fmt.Sprintf("document.body.dataset.link == %q", state))
}

// isFault excuses only the browser's own report of a server that is not there.
func isFault(message chromedp.ConsoleMessage) bool {
	serverGone := strings.Contains(message.Text, "WebSocket connection to") || strings.Contains(message.Text, "net::ERR_CONNECTION_")
	return !serverGone && (message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException)
}
