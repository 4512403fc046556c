package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

func chatIsMarkedUnread(g guest) {
	g.enter("chat my own")
	g.ann.expect("my own")
	g.ann.send("chat for everyone", "tell bob for you")
	g.until(`$("#open-chat").ariaLabel == "Chat, 2 unread" && document.title.startsWith("(2) ")`)
	g.click("#open-chat")
	g.until(`$$("#talk .unread").length == 2 && $("#open-chat").ariaLabel == "Chat"`)
	g.lacks("#talk", "The green")

	g.clickOn("#channels button", "Tell")
	g.ann.send("chat elsewhere")
	g.shows("#channels [data-channel=chat] .badge", "1")
	g.lacks("#talk", "elsewhere")
	g.click("#talk [data-suggest]")
	g.enter("thanks")
	g.ann.expect(`Bob tells you, "thanks"`)
	g.click("#shut")
}

func threatIsShown(g guest) {
	g.moveTo("village:pit", "A pit")
	g.ann.send("load village:ram", "say boo")
	g.shows("#effects .threat", "Stamp: shield!")
	g.until(`!$("#effects .threat")`)
}

// fightByTapping types nothing.
func fightByTapping(g guest) {
	g.resize(390, 844)
	g.toughen()
	g.ann.send("setstat bob sword 100", "goto village:gallery", "load village:rat", "load village:rat")
	g.moveTo("village:pit", "A pit")
	g.choose("#around button", "rat", "Consider")
	g.shows("#log", "› consider 2.rat")
	g.sync()
	g.clickOn("#log [data-exit]", "north")
	g.shows("#room", "A gallery")
	g.choose("#around button", "rat", "Attack")
	g.shows("#around", "corpse")
	g.choose("#around .monster", "rat", "Shoot")
	g.until(`!$("#around :is(.monster, .foe)")`)
	g.choose("#around button", "corpse", "Loot")
	g.click("#open-panels")
	g.clickOn("#tabs button", "Pack")
	g.choose("#pack button", "red apple", "Drop")
	g.click("#shut")
	g.choose("#myself button", "You", "Look")
	g.choose("#log .item", "red apple lies here", "Get")
	g.until(`!$("#around").textContent.includes("apple")`)
	g.choose("#myself button", "You", "Rest")
	g.shows("#log", "› rest")
	g.choose("#myself button", "You", "Stand")
	g.resize(1280, 800)
}

func shopByTapping(g guest) {
	g.resize(390, 844)
	g.ann.send("setstat bob coin 50")
	g.click("#exits [data-way=w]")
	g.clickOn("#around button", "wares")
	g.shows("#wares", "restores")
	g.choose("#wares button", "acorn", "Buy")
	g.shows("#quickslots", "Acorn")
	g.click("#shut")
	g.choose("#around button", "grocer", "Wares")
	g.choose("#log .item", "red apple", "Buy")
	g.shows("#log", "You buy a red apple")
	g.clickOn("#around button", "wares")
	g.click("#exits [data-way=e]")
	g.until(`$("#pane").hidden && $("#tabs [data-panel=shop]").hidden`)
}

func mapRemembersAndWalks(g guest) {
	g.enter("n;e;open east;e;e;climb up")
	g.shows("#room", "A loft")
	g.enter("climb down;e")
	g.shows("#room", "A mill")
	g.ann.send("goto village:bend", "close east")
	g.moveTo("village:green", "The green")
	g.reload()
	g.linkIs("playing")

	const mill = `#map .remembered [data-point="4 -1 0"]`
	wide := g.await(`$("#map").viewBox.baseVal.width`)
	g.click(`#small-map [data-zoom="1"]`)
	g.holds(`$("#map").viewBox.baseVal.width > ` + wide)
	g.clickOn(mill, "A mill")
	g.shows("#room", "A mill")
	g.holds(`$$("#log .echo").slice(-6).map(echo => echo.lastChild.data).join() == "north,east,open east,east,east,east"`)

	g.alt("m")
	g.until(`$("#places select").value = $$("#places option").find(place => place.text == "A loft").value`)
	g.clickOn("#places button", "Walk there")
	g.shows("#log", "You stop walking: the way up is a climb.")
	g.shows("#room", "A field")
	g.click("#shut")
}

func walkStopsBeforeATrap(g guest) {
	g.moveTo("village:gallery", "A gallery")
	g.give("trap")
	g.clickOn("#quickslots button", "Jaw trap")
	g.shows("#around", "jaw trap")
	g.moveTo("village:pit", "A pit")
	g.shows("#small-map .legend", "trap")
	g.click(`#map [data-point="0 -2 0"]`)
	g.shows("#log", "You stop walking: there is a trap ahead.")
	g.lacks("#log", "› north")
}

func tabCompletes(g guest) {
	g.click("#line")
	g.write("consi")
	g.press("Tab")
	g.write("ree")
	g.press("Tab")
	g.lineIs("consider reeve ")
	g.press("Escape")
	g.write("sho")
	g.press("Tab")
	first := g.await(`$("#line").value`)
	g.press("Tab")
	g.holds(`$("#line").value.startsWith("sho") && $("#line").value != "` + first + `"`)
	// With nothing to finish, and with a verb that only the staff know, Tab moves on.
	g.press("Escape")
	g.write("setsta")
	g.press("Tab")
	g.holds(`$("#line").value == "setsta" && document.activeElement != $("#line")`)
	g.click("#line")
	g.press("Escape")
}

func panelsFollowTheGame(g guest) {
	g.alt("i")
	g.choose("#worn button", "bow", "Remove")
	g.choose("#pack button", "bow", "Equip")
	g.shows("#worn", "ash bow")

	g.choose("#around button", "Ann", "Follow")
	g.sync()
	g.ann.send("group bob")
	g.clickOn("#tabs button", "Group")
	g.shows("#members", "Ann leads")
	g.ann.send("setstat ann health 400")
	g.until(`$("#members meter").max == 400`)

	g.choose("#around button", "reeve", "Talk")
	g.clickOn("#tabs button", "Quests")
	g.shows("#goals", "The Lost Hog step 1 of 2")
	g.choose("#myself button", "You", "Scan")
	g.shows("#goals", "Tell the reeve.")

	g.ann.send("setstat bob archery 99")
	g.clickOn("#tabs button", "Skills")
	g.shows("#skills", "Archery 99")
	g.enter("learn volley")
	g.choose("#techniques button", "readied", "Set aside")
	g.until(`!$("#abilities").textContent.includes("Volley")`)
	g.choose("#techniques button", "Volley", "Ready")
	g.shows("#abilities", "Volley")
	g.moveTo("village:sty", "A sty")
	g.clickOn("#abilities button", "Volley")
	g.click("#exits [data-way=ne]")
	g.shows("#log", "› volley northeast")
}

func ownKeysAreKept(g guest) {
	bind := func(command string) {
		g.click("#own-keys [name=key]")
		g.press("F2")
		g.click("#own-keys [name=command]")
		g.enter(command)
	}
	g.click("#open-guide")
	bind("password old hushed")
	g.shows("#own-keys output", "cannot be kept")
	g.until(`$("#own-keys").reset() ?? true`)
	bind("say by a key")
	g.shows("#own-keys li", "F2")
	g.reload()
	g.linkIs("playing")
	g.press("F2")
	g.ann.expect("by a key")
	g.choose("#myself button", "You", "say by a key")
	g.ann.expect("by a key")
	g.click("#open-guide")
	g.clickOn("#own-keys button", "Remove")
	g.holds(`!JSON.stringify(localStorage).includes("by a key")`)
}

func logIsSearchedAndSaved(g guest) {
	g.ann.send("say A Needle (.*")
	g.shows("#log", "Needle")
	g.enter("password wrong hushed")
	g.enter("commands;commands;commands")
	g.sync()
	g.alt("l")
	g.write("needle (.*")
	g.shows("#search-panel output", "1 line")
	g.press("Enter")
	g.find("#log .found", "Needle")
	g.until(`!$("#latest").hidden`)

	downloads := g.t.TempDir()
	allow := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}
	_, err := chromedp.Call(g.driver.(*chromiumTab).ctx, browser.SetDownloadBehavior, allow)
	must(g.t, err)
	g.click("#save-log")
	var files []string
	for start := time.Now(); len(files) == 0 && time.Since(start) < patience; time.Sleep(10 * time.Millisecond) {
		files, _ = filepath.Glob(filepath.Join(downloads, "Cragwood *.txt")) // the pattern is sound
	}
	if len(files) != 1 {
		g.t.Fatalf("the downloads are %q", files)
	}
	saved, err := os.ReadFile(files[0])
	must(g.t, err)
	if text := string(saved); !strings.Contains(text, "\nAnn says, \"A Needle (.*\"\n") || !strings.Contains(text, "password ••••") {
		g.t.Errorf("the file has:\n%s", text)
	}
}

func playersTextIsInert(g guest) {
	const bait = "<img src=x><button data-command=quit>x</button> `quit` Exits: north"
	g.ann.send("tell bob "+bait, "emote "+bait, "chat "+bait+";quit")
	g.shows("#log", bait+";quit")
	g.alt("c")
	g.shows("#talk", bait)
	g.reload()
	g.linkIs("playing")
	g.alt("l")
	g.write("<img")
	g.shows("#found", "<img src=x>")
	g.holds(`!$("img, [data-command=quit]") && !$$("#log p").some(line => line.textContent.includes("<img") && line.querySelector(".command, [data-exit], button"))`)
}

func ownGameKeepsItsWords(bob tab) {
	bob.enter("create bob " + password + " rigger")
	bob.click("#myself button")
	shown := bob.await(`$("#menu").innerText`)
	bob.click("#open-panels")
	for _, panel := range []string{"Chat", "Pack", "Map", "Group", "Quests", "Skills", "Log"} {
		bob.clickOn("#tabs button", panel)
		shown += "\n" + bob.await("document.body.innerText")
	}
	noStockWords(bob.t, "the page", shown)
	bob.holds(`getComputedStyle($("#tabs [aria-selected=true]")).color == "rgb(98, 214, 255)"`)
}
