package record

import "testing"

func TestRedaction(t *testing.T) {
	r := Redaction{Name: "Wolf", Also: []string{"192.0.2.7", "2001:db8::1"}}
	exact := Redaction{Name: "Will", ExactCase: true}
	for _, c := range []struct {
		redact   func(string) string
		in, want string
	}{
		{r.Text, "Wolf’s, WOLF: wolf: (wolf)", "[erased]’s, [erased]: [erased]: ([erased])"},
		{r.Text, "Wolfgang werewolf wood:wolf wolf:den wolf_den Wolfé", "Wolfgang werewolf wood:wolf wolf:den wolf_den Wolfé"},
		{r.Text, "192.0.2.7:23 192.0.2.70 2001:db8::1.", "[erased]:23 192.0.2.70 [erased]."},
		{exact.Text, "Will will", "[erased] will"},
		{r.Command, "board remove Wolf: what he wrote", "board remove [erased]"},
		{r.Command, "ban wolf 7d [refused]", "ban [erased] [refused]"},
		{r.JSON, `{"z":"Wolfgang", "wolf":1}`, `{"z":"Wolfgang", "wolf":1}`},
		{r.JSON, `{"kind":"wolf","n":9007199254740993,"seen":["Ann nods.","x\nWolf says hi"],"text":"wolf"}`,
			`{"kind":"wolf","n":9007199254740993,"seen":["Ann nods.","[erased]"],"text":"[erased]"}`},
	} {
		if got := c.redact(c.in); got != c.want {
			t.Errorf("%s became %s, want %s", c.in, got, c.want)
		}
	}
}
