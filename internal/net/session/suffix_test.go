package session_test

import (
	"testing"
	"time"

	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

func TestASuffixEndsRepliesAndNothingElse(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		robot, speaker := play(t, game), play(t, game)
		robot.say("OUTPUTSUFFIX ~end\x07~")
		robot.expectExactly("~end~\ngame> ")
		speaker.say("shout one")
		time.Sleep(5 * time.Millisecond)
		robot.expectExactly("\nShouted: one\ngame> ")
		robot.say("OUTPUTSUFFIXES")
		robot.expectExactly("Heard: OUTPUTSUFFIXES\n~end~\ngame> ")
		robot.say("OUTPUTSUFFIX")
		robot.expectExactly("game> ")
		robot.say("look")
		robot.expectExactly("Heard: look\ngame> ")
	})
}

func TestRepliesThatWaitForABusyLinkShareAPromptAndKeepTheirSuffixes(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		robot := play(t, game)
		robot.say("OUTPUTSUFFIX ~end~")
		robot.expectExactly("~end~\ngame> ")
		resume := robot.stall()
		robot.say("one")
		robot.say("two")
		robot.say("three")
		resume()
		robot.expectExactly("Heard: one\n~end~\ngame> Heard: two\n~end~\nHeard: three\n~end~\ngame> ")
	})
}
