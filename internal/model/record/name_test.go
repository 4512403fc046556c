package record

import "testing"

func TestCheckName(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"ann": "Ann", "aNN": "Ann", "abcdefghijklmnop": "Abcdefghijklmnop", "Northman": "Northman",
		"": "", "me": "", "abcdefghijklmnopq": "", "ann2": "", "a n": "", "Zoë": "", "\u212aim": "",
		"ALL": "", "self": "", "Someone": "", "create": "", "connect": "", "northeast": "", "down": "",
	} {
		if got, err := CheckName(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("CheckName(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}
