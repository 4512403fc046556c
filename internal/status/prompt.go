// Package status sums a character up for the prompt.
package status

import (
	"strconv"

	"cragwood/internal/def"
	"cragwood/internal/entity"
	"cragwood/internal/text"
	"cragwood/rooms"
)

// Prompt shows health, sap, guild points, the quiver and the foe's condition.
func Prompt(c *entity.Creature) string {
	b := make([]byte, 0, 96)
	b = appendGauge(b, c.Health, c.Stat(def.Health), "hp ")
	b = appendGauge(b, c.Sap, c.Stat(def.Sap), "sap ")
	b = appendGauge(b, c.GP, c.MaxGP(), "gp")
	if quiver := c.Quiver(c.Arrow); quiver != nil {
		b = append(append(append(b, ' '), c.Arrow...), ':')
		b = strconv.AppendInt(b, int64(quiver.Arrows), 10)
	}
	if foe := c.Foe(); foe != nil && !c.Room.Def.Haven && rooms.Sees(c, foe) {
		b = append(b, " ["+text.Monster.Paint(text.Bare(foe.Name)+": "+foe.Condition())+"]"...)
	}
	return string(append(b, "> "...))
}

// appendGauge colours a figure once it is low enough to matter.
func appendGauge(b []byte, now, most int, unit string) []byte {
	switch {
	case 4*now < most:
		b = append(b, text.Harm.Paint(strconv.Itoa(now))...)
	case 2*now < most:
		b = append(b, text.Warning.Paint(strconv.Itoa(now))...)
	default:
		b = strconv.AppendInt(b, int64(now), 10)
	}
	return append(strconv.AppendInt(append(b, '/'), int64(most), 10), unit...)
}
