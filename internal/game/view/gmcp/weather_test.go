package gmcp_test

import "testing"

func TestWeatherIsSentWhereThereIsAny(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	if err := r.World().Rules.Weather.Fix([]string{"gale", "west", "rain"}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		optedIn bool
		want    string
	}{
		{false, ""},
		{true, `{"wind":"gale","force":3,"from":"w","rain":true,"night":false,"high_tide":false}`},
		{false, `{"force":0,"rain":false,"night":false,"high_tide":false}`},
	} {
		r.ann.Room.Def.Area.Weather = c.optedIn
		r.do("ann")
		if got := r.latest["Room.Weather"]; got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestABelayIsSentWhileItLasts(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.do("bob", "group ann", "load gear:rope")
	r.do("ann", "group bob")
	for _, c := range []struct{ line, want string }{{"look", ""}, {"belay ann", `{"belayer":"Bob"}`}, {"north", "{}"}} {
		r.do("bob", c.line)
		if got := r.latest["Char.Climb"]; got != c.want {
			t.Errorf("after %q got %s, want %s", c.line, got, c.want)
		}
	}
}
