package def

// Findings is what an extension has to tell lint about a world.
type Findings struct {
	Warnings  []Finding
	Exchanges []Exchange
}

// Finding is a warning about what At points to.
type Finding struct {
	At      any
	Message string
}

// Exchange is something that players can do again and again, which takes some things and gives others.
type Exchange struct {
	// At points to the struct, within a key's value, that warnings are reported at.
	At any
	// Name is as it reads in a warning: "making wood:bow".
	Name string
	// Takes and Gives count items. Coin is what it costs, or if negative what it pays.
	Takes, Gives map[ItemID]int
	Coin         int
	// Where lists the rooms in any of which it can be done. Empty, it can be done anywhere.
	Where []RoomID
	// Incidental is set if it is no mistake that nobody can do it.
	Incidental bool
}
