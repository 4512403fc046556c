package e2e

import "fmt"

// These parts play as those do who have a phone, only a keyboard, or a screen reader.

func bombIsAimed(g guest) {
	g.moveTo("village:pit", "A pit")
	g.ann.send("load gear:bomb", "give bomb to bob", "load gear:bomb", "goto village:end", "load village:hog", "goto village:pit")
	g.shows("#quickslots", "Bomb")
	g.holds(`new Set($$("#quickslots use").map(icon => icon.getAttribute("href"))).size == 2`)
	// A second press calls it off, and throws nothing.
	g.clickOn("#quickslots button", "Bomb")
	g.shows("#aim", "Throw a bomb where?")
	g.clickOn("#quickslots button", "Bomb")
	g.holds(`$("#aim").hidden`)
	g.lacks("#log", "throw")

	g.clickOn("#quickslots button", "Bomb")
	g.clickOn("#around button", "hog")
	g.shows("#log", "You throw a bomb north")
	g.ann.send("give bomb to bob")
	g.shows("#quickslots", "Bomb")
	g.clickOn("#quickslots button", "Bomb")
	g.click(`#map [data-point="0 -2 0"]`)
	g.shows("#log", "north 2")
	g.until(`!$("#quickslots").textContent.includes("Bomb")`)
	g.holds(`$("#health").ariaValueNow == $("#health").ariaValueMax`)
}

const buttonPlaces = `$$(".action, #exits button, #tools button, #entry button").map(each => JSON.stringify(each.getBoundingClientRect())).join()`

func buttonsNeverMove(g guest) {
	g.toughen()
	for _, size := range [][2]int{{390, 844}, {360, 560}, {1280, 720}} {
		g.resize(size[0], size[1])
		g.moveTo("village:green", "The green")
		g.ann.send("restore bob")
		g.give("sap-tea")
		g.give("sap-tea")
		g.until(`!$("#quickslots .spent")`)
		x, y := g.find(`#quickslots [data-key="1"]`, "")
		before := g.await(buttonPlaces)
		must(g.t, g.driver.point(x, y))
		g.shows(`#quickslots [data-key="1"]`, "Empty")
		must(g.t, g.driver.point(x, y))
		g.sync()
		g.shows(`#quickslots [data-key="2"]`, "sap tea")

		g.moveTo("village:orchard", "An orchard")
		g.enter("shield;kill hog;use 2")
		g.shows("#foe", "A hog")
		g.shows(`#quickslots [data-key="2"]`, "Empty")
		g.until(`$("#effects li")`)
		equal(g.t, fmt.Sprint("where the buttons are at ", size), g.await(buttonPlaces), before)
	}
}

func shortWindowsReachAll(g guest) {
	g.toughen()
	g.moveTo("village:orchard", "An orchard")
	g.enter("shield;kill hog")
	for _, size := range []struct{ width, height, text int }{{360, 560, 280}, {390, 400, 140}, {640, 400, 140}, {844, 390, 200}, {320, 256, 100}} {
		g.resize(size.width, size.height)
		g.until(fmt.Sprintf(`$("#foe").checkVisibility() && $("#log").clientHeight >= %d && document.body.scrollWidth <= innerWidth && $("#latest").hidden`, size.text))
		for _, part := range []string{"#exits [data-way=sw]", "#open-guide", "[data-aim=dash]", "#quickslots button", "#line", "#health", "#open-chat"} {
			g.find(part, "")
		}
	}
	g.resize(390, 400)
	g.click("[data-aim=dash]")
	g.click("#exits [data-way=sw]")
	g.shows("#log", "dash southwest")
	g.click("#open-panels")
	g.clickOn("#tabs button", "Map")
	g.until(`$("#large-map .you")`)
	g.click("#open-guide")
	g.find("#settings button", "Close")
}

func dashLapses(g guest) {
	g.alt("d")
	g.until(`!$("#aim").hidden`)
	g.enter("score")
	g.write("lok")
	g.press("ArrowLeft")
	g.enter("o")
	g.shows("#log", "› look")

	g.alt("d")
	g.clickOn("#quivers button", "Fire")
	g.press("ArrowLeft")
	g.sync()
	g.lacks("#log", "dash")
	g.alt("d")
	g.press("ArrowLeft")
	g.shows("#log", "› dash west")
}

func focusIsKept(g guest) {
	g.until(`$("#exits [data-way=n]").focus() ?? true`)
	g.press("Enter")
	g.shows("#room", "A lane")
	g.holds(`document.activeElement.matches("#exits [data-way=n][aria-disabled=true]")`)
	g.press("Enter")
	g.press("Tab")
	g.holds(`document.activeElement.dataset.way == "e" && $("#log").textContent.split("› north").length == 2`)

	g.until(`$("#myself button").focus() ?? true`)
	g.press("Enter")
	g.holds(`document.activeElement.matches("#menu button")`)
	g.press("Escape")
	g.holds(`document.activeElement.matches("#myself button")`)
}

func screenReaderIsTold(g guest) {
	// The sty lies two rooms north and one west, but the lane between has neither exit.
	g.ann.send("goto village:sty")
	g.until(`$("#map").ariaLabel.includes("North, then northwest: Ann.")`)

	g.alt("d")
	g.shows("#spoken[role=alert]", "Dash which way?")
	g.press("Escape")
	g.shows("#spoken", "Called off.")
	g.moveTo("village:pit", "A pit")
	g.wound()
	g.shows("#spoken", "Health is low")
}

func marksAndFiguresAgree(g guest) {
	g.moveTo("village:pit", "A pit")
	g.ann.send("load village:hog", "load village:reeve")
	g.until(`$$("#map .marker").length == 3`)
	g.holds(`new Set($$("#map .marker").map(mark => mark.innerHTML)).size == 3 && new Set($$("#map .marker").map(mark => getComputedStyle(mark).fill)).size == 3`)
	g.holds(`$$("#small-map .legend li").map(entry => entry.textContent).join() == "monster,friend,player"`)

	g.wound()
	g.enter("rest")
	g.sync()
	rested := g.await(`$("#health").ariaValueNow`)
	g.until(`+$("#health").ariaValueNow > ` + rested)
	g.holds(`$("#prompt").textContent.includes($("#health").ariaValueNow + "/9000")`)
}
