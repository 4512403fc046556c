// Package content turns area and rule files into checked definitions.
//
// A load parses every file, collects the names that they define, decodes each
// area by the struct tags of package def, and joins the rooms. It goes on past
// any problem, so that one run reports them all. Loads share nothing.
package content

import (
	"cmp"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// Source says what to load. Each file system has the folders "areas" and "rules", or lacks them.
type Source struct {
	// Stock is the built-in world.
	Stock fs.FS
	// Dir, which may be nil, is the operator's. Its rules are laid over the
	// built-in ones key by key, and its areas replace those with the same id.
	Dir fs.FS
	// Path is where Dir is on disk. It goes before file names in problems.
	Path string
	// Bare does without all the built-in areas, and whatever in the built-in rules has a flavour.
	Bare bool
	// LeaveOut names built-in areas to do without.
	LeaveOut []def.AreaID
	// Vocabulary is what the program's extensions add to the format.
	Vocabulary def.Vocabulary
	// Verbs maps each word of the program's verbs to its verb's name. Without it, what the rules turn off is taken on trust.
	Verbs map[string]string
	// ShippedBy names the extension that each file of Stock came with, by path. The rest are the engine's.
	ShippedBy map[string]string
	// Warnings are about the settings, and are reported with the problems of the files.
	Warnings Problems
	// Drafts stand in for files of Dir, by path, so that a change can be checked before it is saved. A nil draft deletes its file.
	Drafts map[string][]byte
	// IgnoreCharters loads areas that go beyond their charters, for one who means to amend those.
	IgnoreCharters bool
	// SpareCore leaves a core free, if there are several, for a game that is being played meanwhile.
	SpareCore bool
}

// Load reads and checks a world. It is nil if any of the problems is an error.
func Load(source Source) (*def.Content, Problems) {
	world, _, problems := Trace(source)
	return world, problems
}

// Trace is Load, and also says where everything was written.
func Trace(source Source) (*def.Content, Places, Problems) {
	var unfit []def.AreaID
	for {
		l := load(source, unfit)
		more := l.unfitAreas()
		if len(more) == 0 {
			return l.world, l.places, l.problems.Sorted()
		}
		unfit = append(unfit, more...)
	}
}

func load(source Source, unfit []def.AreaID) *loader {
	l := &loader{
		source: source, unfit: unfit,
		names:  symbolTable{areas: map[def.AreaID]*areaFile{}, rules: scope{}, sheet: scope{}, displaced: map[def.AreaID]bool{}},
		places: Places{Layout: Layout{files: map[def.AreaID]File{}, grids: map[def.RoomID]string{}}, areas: map[string]def.AreaID{}, mentions: map[any][]any{}},
		world: &def.Content{
			Rules: new(def.Rules), Areas: map[def.AreaID]*def.Area{}, Rooms: map[def.RoomID]*def.Room{},
			NPCs: map[def.NPCID]*def.NPC{}, Items: map[def.ItemID]*def.Item{}, Quests: map[def.QuestID]*def.Quest{},
			Routines: map[def.RoutineID]*def.Routine{}, Vocabulary: source.Vocabulary,
		},
	}
	l.names.renames, l.places.flags, l.places.outdated = def.Renames{}, map[def.FlagID]bool{}, map[Reference]bool{}
	l.world.Renames = l.names.renames
	l.load()
	l.problems = slices.Concat(l.problems, dropWarningsAtErrors(l.warnings, l.problems), source.Warnings)
	if len(l.problems.Errors()) > 0 {
		l.world = nil
	}
	return l
}

type loader struct {
	source Source
	// unfit are the optional areas that an earlier try could not load, and needy those that this one has found to name what is displaced.
	unfit, needy []def.AreaID
	names        symbolTable
	world        *def.Content
	places       Places
	problems     Problems
	warnings     Problems
	calls        []*def.Action
	times        []mention[string]
	answers      []mention[formula.Comparison]
	ways         []mention[def.Way]
}

func (l *loader) load() {
	ruleFiles, areaFiles := l.source.list("rules", &l.problems), l.source.list("areas", &l.problems)
	files := slices.Concat(ruleFiles, areaFiles)
	l.inParallel(len(files), func(i int) { files[i].parse() })
	l.places.digest = digestOf(l.source, files)
	ruleLayers := l.declareRules(ruleFiles)
	l.declareAreas(areaFiles)
	l.declareRenames()
	for _, f := range files {
		l.problems, l.warnings = append(l.problems, f.problems...), append(l.warnings, f.warnings...)
	}

	exitRefs := l.decodeAreas()
	l.decodeRules(ruleLayers)
	l.world.RoomOrder = slices.SortedFunc(maps.Values(l.world.Rooms), func(a, b *def.Room) int { return cmp.Compare(a.ID, b.ID) })
	for _, room := range l.world.RoomOrder {
		if len(room.Extra) > 0 {
			l.world.ExtendedRooms = append(l.world.ExtendedRooms, room)
		}
		if def.Awaits(room.Triggers, def.OnPulse) {
			l.world.Pulsing = append(l.world.Pulsing, room.ID)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(l.world.Areas)) {
		if area := l.world.Areas[id]; len(area.Extra) > 0 {
			l.world.Extended = append(l.world.Extended, area)
		}
	}
	l.addReturnExits()
	for id, area := range l.world.Areas {
		joinCells(area, l.names.areas[id].cells)
	}
	l.checkExitNames()
	l.checkExitRefs(exitRefs)
	l.checkSpawns()
	l.checkCalls()
	l.checkCharters()
	l.packConsumables()
	l.world.Written = l.places.scripts(l.world)
}

// inParallel does n jobs on as many goroutines as there are cores to use.
func (l *loader) inParallel(n int, job func(i int)) {
	cores := runtime.GOMAXPROCS(0)
	if l.source.SpareCore && cores > 1 {
		cores--
	}
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
	)
	for range min(n, cores) {
		workers.Go(func() {
			for i := int(taken.Add(1)); i <= n; i = int(taken.Add(1)) {
				job(i - 1)
			}
		})
	}
	workers.Wait()
}

func (l *loader) declareAreas(files []*file) {
	builtIn := map[def.AreaID]bool{}
	for _, f := range files {
		f.identify()
		l.places.areas[f.label] = f.area
		earlier := l.names.areas[f.area]
		if f.BuiltIn {
			builtIn[f.area] = true
		}
		switch {
		case f.BuiltIn && slices.Contains(l.source.LeaveOut, f.area), slices.Contains(l.unfit, f.area):
			l.names.displaced[f.area] = true
			continue
		case earlier == nil:
		case earlier.BuiltIn && !f.BuiltIn:
			l.names.displaced[f.area] = true
		case f.broken:
			continue
		case !earlier.broken:
			f.problems.Errorf(cmp.Or(f.root.get("area").value, f.root).position(), "the area %s is also defined in %s; remove one, or give it another id", f.area, earlier.label)
			continue
		}
		l.names.areas[f.area] = &areaFile{file: f, names: scope{}}
	}
	for _, id := range l.source.LeaveOut {
		if own := l.names.areas[id]; own != nil {
			l.problems.Warnf(own.start(), "the area %s is loaded from this file, since leave_out drops only built-in areas; to do without it, move the file and its walk-throughs out of areas/", id)
		} else if !builtIn[id] {
			l.problems.Warnf(Position{filepath.Join(l.source.Path, "mud.yaml"), 1, 1},
				"there is no built-in area %q to leave out%s", id, text.DidYouMean(string(id), sortedNames(builtIn)))
		}
	}
	l.declareRenamedAreas()
	for id, area := range l.names.areas {
		l.places.files[id] = area.File
		if !area.broken {
			area.names.add(area.root, "rooms", "grids", "npcs", "items", "quests", "routines")
			area.declareCells()
		}
		for _, c := range area.cells {
			l.places.grids[def.RoomID(string(id)+":"+c.name())] = c.grid
		}
	}
}

// identify finds out which area f defines.
func (f *file) identify() {
	if f.broken {
		return
	}
	f.area = def.AreaID(fold(f.root.get("area").value.text()))
	if f.area != "" {
		return
	}
	f.area = f.guessArea("")
	if f.root == nil || f.root.kind != yaml.MappingNode || f.root.get("area").key != nil || len(f.root.pairs) == 0 {
		f.problems.Errorf(f.start(), `an area file needs an id, as in "area: %s"`, f.area)
		f.broken = true
	}
}

func (l *loader) decodeAreas() (exitRefs []*def.ExitRef) {
	areaShape := structtag.Area(l.source.Vocabulary)
	files := slices.DeleteFunc(slices.Collect(maps.Values(l.names.areas)), func(a *areaFile) bool { return a.broken })
	areas, decoders := make([]*def.Area, len(files)), make([]*decoder, len(files))
	l.inParallel(len(files), func(i int) {
		f, area, d := files[i], &def.Area{Rooms: map[string]*def.Room{}}, l.newDecoder()
		d.decodeStruct(reflect.ValueOf(area).Elem(), areaShape, []pair{{key: f.root, value: f.root}})
		d.decodeCells(area, f.cells, areaShape.Field("rooms").Elem)
		area.ID, areas[i], decoders[i] = f.area, area, d
	})
	definitions := 0
	for _, d := range decoders {
		definitions += len(d.origins)
	}
	// There is about one return exit to add for every four definitions.
	l.places.origins = make(map[any]*origin, definitions+definitions/4)
	for i, area := range areas {
		l.collect(decoders[i])
		l.register(area)
		exitRefs = append(exitRefs, decoders[i].exitRefs...)
	}
	return exitRefs
}

func (l *loader) newDecoder() *decoder {
	return &decoder{
		names: &l.names, vocabulary: l.source.Vocabulary, warned: map[*node]bool{}, origins: map[any]*origin{},
		defaults: map[*structtag.Field]reflect.Value{}, mentions: map[any][]any{},
		flags: map[def.FlagID]bool{}, outdated: map[Reference]bool{},
	}
}

func (l *loader) collect(d *decoder) {
	l.problems, l.warnings = append(l.problems, d.problems...), append(l.warnings, d.warnings...)
	l.needy = append(l.needy, d.needy...)
	l.calls, l.ways = append(l.calls, d.calls...), append(l.ways, d.ways...)
	l.times, l.answers = append(l.times, d.times...), append(l.answers, d.answers...)
	maps.Copy(l.places.origins, d.origins)
	maps.Copy(l.places.mentions, d.mentions)
	maps.Copy(l.places.flags, d.flags)
	maps.Copy(l.places.outdated, d.outdated)
}

// register gives an area's definitions their ids, and enters them in the world.
func (l *loader) register(area *def.Area) {
	if area.Name == "" {
		area.Name = text.Capitalise(strings.NewReplacer("-", " ", "_", " ").Replace(string(area.ID)))
	}
	l.world.Areas[area.ID] = area
	prefix := string(area.ID) + ":"
	for name, room := range area.Rooms {
		room.ID, room.Area = def.RoomID(prefix+name), area
		if room.Exits == nil {
			room.Exits = map[def.Direction]*def.Exit{}
		}
		l.world.Rooms[room.ID] = room
	}
	for name, npc := range area.NPCs {
		npc.ID = def.NPCID(prefix + name)
		l.world.NPCs[npc.ID] = npc
	}
	for name, item := range area.Items {
		item.ID = def.ItemID(prefix + name)
		l.world.Items[item.ID] = item
	}
	for name, quest := range area.Quests {
		quest.ID = def.QuestID(prefix + name)
		l.world.Quests[quest.ID] = quest
	}
	for name, routine := range area.Routines {
		routine.ID = def.RoutineID(prefix + name)
		l.world.Routines[routine.ID] = routine
	}
}
