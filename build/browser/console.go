package browser

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// A console collects what a tab reports. Chromium logs breaches of the content
// security policy there as errors, and those of the tab's workers too.
type console struct {
	mu       sync.Mutex
	lines    []string // everything, as Go prints a panic with console.log
	problems []string
	allowed  []string
}

// watch follows a tab, and fails the test at its end if the tab reported a problem.
func watch(t testing.TB, ctx context.Context, origin string) *console {
	t.Helper()
	c := &console{}
	err := chromedp.Listen(ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && !staysHome(sent.Request.URL, origin) {
			c.add("request to another origin: "+sent.Request.URL, true)
		}
	})
	if err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			c.add(message.String()+" "+message.URL, message.IsException() || message.Type == chromedp.ConsoleError)
		}
	}()
	t.Cleanup(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, problem := range c.problems {
			t.Errorf("the page reported %s", problem)
		}
		if t.Failed() && c.lines != nil {
			t.Logf("console:\n%s", strings.Join(c.lines, "\n"))
		}
	})
	return c
}

func staysHome(url, origin string) bool {
	return slices.ContainsFunc([]string{origin + "/", "blob:", "data:", "about:"}, func(prefix string) bool {
		return strings.HasPrefix(url, prefix)
	})
}

func (c *console) add(line string, problem bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lines = append(c.lines, line)
	if problem && !slices.ContainsFunc(c.allowed, func(part string) bool { return strings.Contains(line, part) }) {
		c.problems = append(c.problems, line)
	}
}

func (c *console) failed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.problems != nil
}

// Allow excuses, from now on, the errors whose text or source URL contains one
// of parts. It is for tests that cause a fault on purpose.
func (p *Page) Allow(parts ...string) {
	p.console.mu.Lock()
	defer p.console.mu.Unlock()
	p.console.allowed = append(p.console.allowed, parts...)
}
