package e2e

import (
	"strconv"
	"testing"

	"cragwood/internal/test/clienttest"
)

// TestBrowser is one visit, because starting Chromium costs more than all the rest. The tests behind -browsers go further.
func TestBrowser(t *testing.T) {
	t.Parallel()
	program, dir := clienttest.Find(t, "chromium"), newFolder(t)
	s := start(t, dir, "--web=127.0.0.1:0", "--tick=20ms")
	addr := s.listener("web")
	chromium, ann := startChromium(t, program), s.admin("Ann")
	bob := chromium.open(t, addr)

	firstVisit(bob, ann)
	pasteAndSettings(bob, ann)
	fitsAPhone(bob)

	s.copyover(ann, "copyover is complete")
	bob.shows("#log", "You take up where you left off.")
	bob.shows("#log", "The archery butts") // the scrollback is kept
	bob.reload()
	bob.linkIs("playing")
	bob.shows("#room", "Haven square")

	s.stop()
	bob.linkIs("lost")
	bob.enter("say kept")
	start(t, dir, "--web="+addr)
	bob.linkIs("playing")
	bob.enter("")
	bob.shows("#log", `You say, "kept"`)

	second := chromium.open(t, addr)
	secondTabTakesOver(bob, second)
	passwordsAreMasked(second)
	quitLeavesNothing(second)
}

func firstVisit(bob tab, ann *player) {
	createInBrowser(bob)
	// Bob can neither win nor lose, however slowly the browser runs.
	ann.send("transfer bob", "setstat bob sword 0", "setstat bob health 9000", "restore bob", "load gear:sap-tea", "give tea to bob")
	bob.shows("#room", "A practice yard")
	markupStaysText(bob, ann)
	fightInBrowser(bob)
	ann.send("goto haven:square", "transfer bob")
	bob.shows("#room", "Haven square")
}

func createInBrowser(bob tab) {
	bob.enter("bob")
	bob.shows("#prompt", "Class:")
	bob.enter("ranger")
	for _, prompt := range []string{"Choose a password:", "Repeat the password:"} {
		bob.shows("#prompt", prompt)
		bob.until(`$("#line").type == "password" && $("#line").ariaLabel == "` + prompt + `"`)
		bob.enter(password)
	}
	bob.shows("#name", "Bob")
	bob.press("ArrowUp")
	bob.until(`$("#line").type == "text" && $("#line").value == ""`)
	bob.until(`!(document.body.innerText + JSON.stringify([sessionStorage, localStorage])).includes("` + password + `")`)
}

func markupStaysText(bob tab, ann *player) {
	const markup = `<img src=x onerror=alert(1)><b>&amp</b>`
	ann.send("say " + markup)
	bob.shows("#log", markup)
	bob.enter("say <i>hi")
	ann.expect("<i>hi")
	bob.until(`!$("#log :is(img, b, i)")`)
	bob.press("ArrowUp")
	bob.until(`$("#line").value == "say <i>hi"`)
	bob.press("Escape")
}

func fightInBrowser(bob tab) {
	bob.until(`$("#map").ariaLabel.includes("2 rooms north: a quarry crab")`)
	bob.shows("#quickslots", "sap tea")
	bob.alt("q")
	bob.shows("#quivers [aria-pressed=true]", "Fire")
	bob.alt("d")
	bob.click("#exits [data-way=n]")
	bob.shows("#room", "The archery butts")

	bob.until(`$("#health").ariaValueText == "9000 of 9000"`)
	bob.enter("kill crab")
	bob.shows("#foe", "A quarry crab")
	bob.until(`$("#map .marker.foe")`)
	bob.until(`+$("#health").ariaValueNow < +$("#health").ariaValueMax && getComputedStyle($("#health")).getPropertyValue("--full") < 1`)
	bob.alt("s")
	bob.shows("#log", "closes around you")
	bob.alt("1")
	bob.shows("#effects", "sap tea")
	bob.until(`!$("#quickslots").textContent.includes("sap tea")`)
}

func pasteAndSettings(bob tab, ann *player) {
	bob.until(`(clipboardData => {
		clipboardData.setData("text", "say one\r\npassword wrong hushed\nsay two");
		return !$("#line").dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
	})(new DataTransfer())`)
	bob.enter("")
	ann.expect(`(?s)"one".*"two"`)
	bob.until(`$("#log").textContent.includes("password ••••") && !$("#log").textContent.includes("hushed")`)

	bob.click("#open-guide")
	bob.click("[name=screenReader]")
	bob.click("#settings button:last-child")
	bob.click("#line")
	bob.enter("say plain")
	bob.until(`[...$("#log").children].some(line => line.textContent == 'You say, "plain"' && !line.firstElementChild)`)
}

func fitsAPhone(bob tab) {
	bob.resize(320, 640)
	bob.until(`[...document.querySelectorAll("#log, #line, #map, .gauge, .action, #exits button")]
		.map(part => part.getBoundingClientRect())
		.every(box => box.width > 0 && box.left >= 0 && box.right <= 320 && box.bottom <= 640)`)
	bob.until(`$("#log").scrollWidth <= 320 && $("#log").clientHeight > 200`)
}

func secondTabTakesOver(first, second tab) {
	second.enter("connect bob " + password)
	second.shows("#log", "connect bob ••••")
	second.linkIs("playing")
	first.linkIs("ended")
	first.reload()
	first.linkIs("login")
	second.enter("say mine")
	second.shows("#log", `You say, "mine"`)
}

func passwordsAreMasked(bob tab) {
	for _, line := range []string{"setpassword ann", "look;PASSWD old", "claim", "at ann claim", "force ann setpassword ann", "setpasword ann", "connect bob"} {
		bob.enter(line + " hushed")
	}
	bob.shows("#log", "setpassword ••••")
	bob.press("ArrowUp")
	bob.until(`$("#line").value == "say mine" && ![...document.querySelectorAll(".echo")].some(line => line.textContent.includes("hushed"))`)
	bob.press("Escape")
}

func quitLeavesNothing(bob tab) {
	ticket, err := bob.read(`sessionStorage.ticket`)
	must(bob.t, err)
	bob.enter("quit")
	bob.linkIs("ended")
	bob.shows("#log", "Farewell")
	bob.press("ArrowUp")
	bob.until(`$("#line").value == "" && !document.body.innerText.includes("mine") && !$("#name").checkVisibility()`)

	// A tab that was offline at the time would still have its ticket.
	bob.until(`sessionStorage.ticket = ` + strconv.Quote(ticket))
	bob.reload()
	bob.linkIs("login")
}
