# A whole game with no Go in it. To play it: mud --dir examples/halfway
name: Halfway Station
bare: true
