package record

import "cragwood/internal/model/def"

// Ascent is an attempt at a route that is under way. A route is known by the room at its foot.
type Ascent struct {
	Foot def.RoomID `json:"foot"`
	// At is as far as it has come by climbing and falling. To climb on from anywhere else is no ascent.
	At      def.RoomID `json:"at"`
	Week    int        `json:"week,omitempty"`
	Started def.Ticks  `json:"started"`
	Style   Style      `json:"style,omitzero"`
}

// Style is how an ascent fell short of the purest.
type Style struct {
	Belayed bool `json:"belayed,omitempty"`
	// Aided is set by a fixed rope or a piton.
	Aided bool `json:"aided,omitempty"`
	// Practised is set by an earlier attempt, or a fall in this one.
	Practised bool `json:"practised,omitempty"`
}

// RouteLog is what a character has done on a route that they have tried. A weekly route's is for one week.
type RouteLog struct {
	Week int `json:"week,omitempty"`
	// Best is 0 until they have reached the top.
	Best def.Ticks `json:"best,omitempty"`
}
