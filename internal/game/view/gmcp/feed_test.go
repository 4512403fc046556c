package gmcp_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"cragwood/internal/base/text"
	"cragwood/internal/game/view/gmcp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

const (
	allButTheMap = "Char.Contracts Char.Vitals Char.Status Char.Foe Char.Effects Char.Quickslots Char.Quivers Char.Abilities Char.Items.List Char.Items.List Char.Skills.Groups Char.Group Room.Info"
	everything   = allButTheMap + " Map.Nearby"
)

func TestBodies(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.has("Char.Effects", `[]`)
	r.has("Char.Foe", `{}`)
	r.do("ann", "setstat me health 80", "setstat me sap 40", "setstat me coin 7", "load gear:acorn", "quiver fire", "shield")
	r.has("Char.Vitals", `{"hp":80,"maxhp":80,"mp":25,"maxmp":40,"mv":`)
	r.has("Char.Status", `{"name":"Ann","class":"ranger","coin":7,"bank":0,`)
	r.has("Char.Effects", `[{"id":"shield","name":"shielded","harmful":false,"left":3,"duration":3}]`)
	r.has("Char.Quickslots", `[{"slot":1,"id":"gear:acorn","name":"an acorn","kind":"remedy"},{"slot":2}]`)
	r.has("Char.Quivers", `[{"kind":"normal","arrows":0,"capacity":0,"chosen":false},{"kind":"fire",`)
	r.has("Char.Abilities", `[{"command":"shield","sap":15,"wait":5},{"command":"dash","sap":20,"wait":0},`)
	r.has("Room.Info", `{"num":1,"name":"A gate","area":"The Heath","environment":"dirt","exits":{"e":3,"n":2,"u":4},"coords":{"sheet":1,"x":0,"y":0,"z":0},"passages":{"e":"closed","n":"walk","u":"climb"},`)
	r.has("Map.Nearby", `{"x":0,"y":-2,"z":0,"name":"a dummy","kind":"npc"}`)
	r.do("ann", "shoot dummy")
	r.has("Char.Foe", `"distance":2,"direction":"n"}`)
	r.has("Map.Nearby", `"name":"a dummy","kind":"foe"}`)
}

func TestTheManualHasEveryPackage(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../../../docs/gmcp.md")
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(newRig(t).news()) {
		if !strings.Contains(string(manual), "## "+name) {
			t.Errorf("docs/gmcp.md has no section on %s", name)
		}
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.expectNews(everything)
	r.do("ann", "look", "score")
	r.Wait(5 * def.Second)
	r.expectNews("")

	r.do("ann", "shield")
	r.expectNews("Char.Vitals Char.Effects Char.Abilities")
	r.Wait(2 * def.Second)
	r.expectNews("") // a countdown is no change
	r.Wait(def.Second)
	r.news()
	r.Read("ann")
	r.Wait(def.Second)
	r.expectNews("Char.Vitals")
	if lines := r.Read("ann"); len(lines) > 0 {
		t.Errorf("sap came back with text: %q", lines)
	}
}

func TestFarChangesArriveWithNoText(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("bob", "goto heath:corner")
	r.Read("ann")
	r.do("bob", "shoot fire w 1")
	r.has("Map.Nearby", `"name":"A far field","ground":"grass","fire":true`)
	if lines := r.Read("ann"); len(lines) > 0 {
		t.Errorf("the change came with text, so this tests nothing: %q", lines)
	}
}

func TestEverythingIsSentAfresh(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.setClient(link.Client{})
	r.news()
	r.do("ann", "north")
	r.expectNews("")
	r.setClient(link.Client{GMCP: true})
	r.expectNews(allButTheMap)
	r.setClient(link.Client{GMCP: true, Width: 80})
	r.expectNews("")
	r.setClient(link.Client{GMCP: true, Maps: true, Subscriptions: 1})
	r.expectNews(everything)
	if err := r.Copyover(); err != nil {
		t.Fatal(err)
	}
	r.Wait(def.Tick)
	r.expectNews(everything)
}

func TestRoomNumbersOutlastACrash(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("ann", "north")
	r.Wait(2 * def.Second)
	meadow := r.latest["Room.Info"]
	r.has("Room.Info", `{"num":2,`)
	r.Crash()
	clear(r.latest)
	r.setClient(link.Client{GMCP: true})
	r.has("Room.Info", meadow)
	r.do("ann", "goto heath:corner")
	r.has("Room.Info", `{"num":6,`)
}

func TestHeard(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	gmcp.Heard(r.bob, "say", "Ann", "unsent")
	gmcp.Heard(r.ann, "say", text.Player.Paint("Bob"), text.Speech.Paint(`Bob says, "hi"`))
	r.Wait(def.Tick)
	r.has("Comm.Channel.Text", `{"channel":"say","talker":"Bob","text":"Bob says, \"hi\""}`)
}

func BenchmarkUpdate(b *testing.B) {
	for _, thorough := range []bool{false, true} {
		b.Run(fmt.Sprint("map=", thorough), func(b *testing.B) {
			r := newRig(b)
			r.do("ann", "goto heath:field-5-5")
			var feed gmcp.Feed
			for b.Loop() {
				feed.Update(r.ann, thorough)
			}
		})
	}
}
