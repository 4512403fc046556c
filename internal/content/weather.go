package content

// checkWeather reads the weather that the rules fix, and sees that the tide has somewhere dry to leave people.
func (l *loader) checkWeather() {
	rules := &l.world.Rules.Weather
	if len(rules.Fixed) > 0 {
		if err := rules.Fix(rules.Fixed); err != nil {
			l.problems.Errorf(l.places.OfKey(rules, "fixed"), "%v", err)
		}
	}
	if rules.Tide > 0 && rules.Flood >= rules.Tide {
		l.problems.Errorf(l.places.OfKey(rules, "flood"), "the tide comes every %s, so a flood of %s would never end", rules.Tide, rules.Flood)
	}
	for _, room := range l.world.RoomOrder {
		switch shore := l.world.Rooms[room.FloodsTo]; {
		case shore == nil:
		case shore.FloodsTo != "" || shore.Cling:
			l.problems.Errorf(l.places.OfKey(room, "floods_to"), "the tide must leave people on dry footing, and %s has none", shore.ID)
		case !room.Area.Weather:
			l.problems.Warnf(l.places.OfKey(room, "floods_to"), `the tide never comes here, since the area lacks "weather: true"`)
		}
	}
}
