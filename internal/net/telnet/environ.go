package telnet

import "bytes"

// The subnegotiations of NEW-ENVIRON, and the marks within them.
const (
	environIs, environSend, environInfo      = 0, 1, 2
	environVar, environValue, environUserVar = 0, 1, 3
)

// The variables by which a client says that it follows OSC 8 links that send a command, or that put one on its input line.
const (
	sendLinks   = "OSC_HYPERLINKS_SEND"
	promptLinks = "OSC_HYPERLINKS_PROMPT"
)

func (m *Machine) askEnviron(dst []byte) []byte {
	request := []byte{environSend}
	for _, name := range [...]string{sendLinks, promptLinks} {
		request = append(append(request, environUserVar), name...)
	}
	return m.sendSub(dst, optEnviron, request)
}

// readEnviron takes an answer, or later news. Neither variable can hold a mark, so escapes need no reading.
func (m *Machine) readEnviron(body []byte) {
	if len(body) == 0 || body[0] != environIs && body[0] != environInfo {
		return
	}
	for entry := range bytes.FieldsFuncSeq(body[1:], func(r rune) bool { return r == environVar || r == environUserVar }) {
		name, value, _ := bytes.Cut(entry, []byte{environValue})
		switch on := string(value) == "1"; string(name) {
		case sendLinks:
			m.Links.Send = on
		case promptLinks:
			m.Links.Prompt = on
		}
	}
}
