package e2e

import (
	"fmt"
	"strconv"
	"testing"
	"time"
)

// driver works one tab of a browser, as a person would.
type driver interface {
	// evaluate gives the value of some JavaScript that makes a string.
	evaluate(script string) (string, error)
	insert(text string) error
	// key takes a character, or a key's name in the DOM.
	key(name string, alt bool) error
	point(x, y float64) error
	reload() error
	resize(width, height int) error
}

// tab is the browser client, open in one tab.
type tab struct {
	t      *testing.T
	driver driver
}

func (p tab) write(text string) {
	p.t.Helper()
	must(p.t, p.driver.insert(text))
}

func (p tab) press(key string) {
	p.t.Helper()
	must(p.t, p.driver.key(key, false))
}

func (p tab) alt(key string) {
	p.t.Helper()
	must(p.t, p.driver.key(key, true))
}

func (p tab) enter(line string) {
	p.t.Helper()
	p.write(line)
	p.press("Enter")
}

func (p tab) reload() {
	p.t.Helper()
	must(p.t, p.driver.reload())
}

func (p tab) resize(width, height int) {
	p.t.Helper()
	must(p.t, p.driver.resize(width, height))
	p.until(fmt.Sprintf("innerWidth == %d && innerHeight == %d", width, height))
}

// find waits until a finger could land on the last element that fits a selector and has some text, and it has stopped moving.
func (p tab) find(selector, text string) (x, y float64) {
	p.t.Helper()
	locate := fmt.Sprintf(`(found => {
		found.scrollIntoView({block: "nearest", inline: "center"});
		const box = found.getClientRects()[0], [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
		return found.contains(document.elementFromPoint(x, y)) && x + " " + y;
	})($$(%q).findLast(each => each.textContent.includes(%q)))`, selector, text)
	// New text is scrolled into view a frame after it comes.
	place := p.await(locate)
	for last := ""; place != last; {
		time.Sleep(40 * time.Millisecond)
		last, place = place, p.await(locate)
	}
	_, err := fmt.Sscan(place, &x, &y)
	must(p.t, err)
	return x, y
}

func (p tab) click(selector string) {
	p.t.Helper()
	p.clickOn(selector, "")
}

func (p tab) clickOn(selector, text string) {
	p.t.Helper()
	must(p.t, p.driver.point(p.find(selector, text)))
}

// choose opens the menu of something, and picks from it.
func (p tab) choose(selector, name, choice string) {
	p.t.Helper()
	p.clickOn(selector, name)
	p.clickOn("#menu button", choice)
}

// read gives the value of some JavaScript, in which $ finds one element and $$ all.
func (p tab) read(expression string) (string, error) {
	return p.driver.evaluate("(($, $$) => String(" + expression + "))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])")
}

// await waits for some JavaScript to be truthy, and gives its value.
func (p tab) await(expression string) string {
	p.t.Helper()
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		value, err := p.read("(" + expression + `) || ""`)
		if value != "" {
			return value
		}
		if time.Since(start) > patience {
			page, _ := p.read("document.body.innerText")
			p.t.Fatalf("never true: %s (%v). The page reads:\n%s", expression, err, page)
		}
	}
}

func (p tab) until(condition string) {
	p.t.Helper()
	p.await("Boolean(" + condition + ")")
}

// holds is until for what must be true already.
func (p tab) holds(condition string) {
	p.t.Helper()
	if value, err := p.read("Boolean(" + condition + ")"); value != "true" {
		page, _ := p.read("document.body.innerText")
		p.t.Fatalf("not true: %s (%v). The page reads:\n%s", condition, err, page)
	}
}

func (p tab) shows(selector, phrase string) {
	p.t.Helper()
	p.until(fmt.Sprintf("$(%q).textContent.includes(%s)", selector, strconv.Quote(phrase)))
}

func (p tab) lacks(selector, phrase string) {
	p.t.Helper()
	p.holds(fmt.Sprintf("!$(%q).textContent.includes(%s)", selector, strconv.Quote(phrase)))
}

func (p tab) lineIs(typed string) {
	p.t.Helper()
	p.until(`$("#line").value == ` + strconv.Quote(typed))
}

func (p tab) linkIs(state string) {
	p.t.Helper()
	p.until(fmt.Sprintf("document.body.dataset.link == %q", state))
}
