package bots

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"text/template"

	"cragwood/internal/model/def"
)

// The world is a tree of roads, with the gate at its root. Each road has a
// camp below it and forks into more roads, so no camp is more than a few steps away.
const (
	// botsPerCamp is how many bots share a camp.
	botsPerCamp = 4
	// forks is how many roads lead on from each. They take the first directions, of which no two are opposite.
	forks = 4
	// roomsPerCamp counts its road too.
	roomsPerCamp = 5
	// campsPerArea keeps each file to about the size of a large builder's area.
	campsPerArea = 50
)

//go:embed world.tmpl
var worldTemplate string

// junction is where a camp's road starts: at the road of an earlier camp, or at the gate, which is -1.
func junction(camp int) (from int, way def.Direction) {
	return camp/forks - 1, def.North + def.Direction(camp%forks)
}

// routeTo is the way from the gate to a camp's road.
func routeTo(camp int) []def.Direction {
	if camp < 0 {
		return nil
	}
	from, way := junction(camp)
	return append(routeTo(from), way)
}

func areaOf(camp int) string { return fmt.Sprint("camps-", camp/campsPerArea) }

// camp is what the template knows of one.
type camp struct {
	Number int
	// Back leads to the room From, toward the gate.
	Back def.Direction
	From string
}

func newCamp(number int) camp {
	from, way := junction(number)
	if from < 0 {
		return camp{number, way.Opposite(), "bots:gate"}
	}
	return camp{number, way.Opposite(), fmt.Sprintf("%s:road-%d", areaOf(from), from)}
}

// WriteWorld makes dir a game's folder with room for that many to play the mix.
// It refuses a folder that has anything in it, since the world has a haven of its own.
func WriteWorld(dir string, players int) (rooms int, err error) {
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return 0, fmt.Errorf("%s is not empty: name a new folder", dir)
	} else if err != nil && !errors.Is(err, os.ErrNotExist) {
		return 0, err
	}
	templates := template.Must(template.New("").Parse(worldTemplate))
	write := func(file, name string, data any) error {
		var text bytes.Buffer
		path := filepath.Join(dir, file)
		if err := errors.Join(templates.ExecuteTemplate(&text, name, data), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
			return err
		}
		return os.WriteFile(path, text.Bytes(), 0o644)
	}
	places := map[string]place{"Gate": gate, "Road": road, "Market": market, "Meadow": meadow, "Thicket": thicket, "Treetop": treetop}
	if err := errors.Join(write("rules/bots.yaml", "rules", nil), write("areas/bots.yaml", "common", places)); err != nil {
		return 0, err
	}
	camps := (players + botsPerCamp - 1) / botsPerCamp
	for first := 0; first < camps; first += campsPerArea {
		area := struct {
			ID     string
			Places map[string]place
			Camps  []camp
		}{ID: areaOf(first), Places: places}
		for number := first; number < min(first+campsPerArea, camps); number++ {
			area.Camps = append(area.Camps, newCamp(number))
		}
		if err := write("areas/"+area.ID+".yaml", "camps", area); err != nil {
			return 0, err
		}
	}
	return 1 + camps*roomsPerCamp, nil
}
