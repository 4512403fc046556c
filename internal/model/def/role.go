package def

// Role is how far a character is trusted. Each role can do all that those below it can.
type Role uint8

// The roles, lowest first.
const (
	Player Role = iota
	Builder
	Moderator
	Admin
)

// Choices lists the roles' names in order.
func (Role) Choices() []string { return []string{"player", "builder", "moderator", "admin"} }

func (r Role) String() string { return r.Choices()[r] }

// MarshalText writes the name.
func (r Role) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a name.
func (r *Role) UnmarshalText(b []byte) (err error) {
	*r, err = parseEnum[Role]("role", string(b), r.Choices())
	return err
}
