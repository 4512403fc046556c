// Package olc carries out building commands. Each is spliced into the area
// files as they are on disk, and written only if the whole world still loads.
// It is slow, so it never runs on the game goroutine.
package olc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/content"
	"cragwood/internal/content/lint"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

const maxProblems = 5

// Editor carries out building commands. Its zero value is ready, for one goroutine at a time.
type Editor struct {
	// last caches the load that checked the last change. It is reused while the files stay the same.
	last loaded
}

// loaded is the result of loading the files.
type loaded struct {
	world  *def.Content
	layout content.Layout
	// warnings is put off until it is needed, since proving a world playable takes time.
	warnings func() content.Problems
}

func (e *Editor) read(source content.Source, request gameio.Build) (loaded, error) {
	if e.last.world != nil && e.last.layout.Current(source) {
		return e.last, nil
	}
	e.last = loaded{}
	world, places, problems := content.Trace(source)
	if world == nil {
		return loaded{}, alreadyBroken(places, problems, request)
	}
	return loaded{world, places.Layout, func() content.Problems { return append(problems, lint.Check(world, places)...) }}, nil
}

func alreadyBroken(places content.Places, problems content.Problems, request gameio.Build) error {
	return errors.New("the files have errors already, which must be mended in a text editor." +
		places.ForGame(problems.Errors()).Show(request.Builds, maxProblems))
}

// job is one command under way.
type job struct {
	source content.Source
	// shape is that of an area file.
	shape *structtag.Shape
	// live is what the game is playing, and saved is what the files say.
	live, saved *def.Content
	layout      content.Layout
	drafts      []*draft
	// text is what the file has for the line editor.
	text *string
	// charters is set if the command gives an area its first charter, and news says so.
	charters *draft
	news     []string
	// reverse is set for a rename, and is what would undo it.
	reverse *gameio.Rename
}

// Build carries out an order against the files of source, and returns what to
// tell the game. Live is the world that the builder was looking at.
func (e *Editor) Build(source content.Source, live *def.Content, request gameio.Build) (gameio.Input, gameio.Built) {
	j := &job{source: source, shape: structtag.Area(source.Vocabulary), live: live}
	world, report, err := e.build(j, request)
	if err != nil {
		report = "Nothing was changed: " + err.Error()
		if !strings.Contains(report, "\n") && !strings.HasSuffix(report, "?") {
			report += "."
		}
	}
	done := gameio.Built{By: request.By, Failed: err != nil, Text: j.text}
	if world == nil {
		return gameio.Notice{To: request.By, Text: report}, done
	}
	done.Log, done.News = auditLines(request, j.files()), strings.Join(j.news, "\n")
	return gameio.Reloaded{By: request.By, Content: world, Report: report}, done
}

func (e *Editor) build(j *job, request gameio.Build) (*def.Content, string, error) {
	if o, ok := request.Order.(gameio.Amend); ok {
		return j.amend(o, request)
	}
	past, err := readHistory(j.source, request.By)
	if err != nil {
		return nil, "", err
	}
	if review, ok := request.Order.(gameio.Review); ok {
		report, err := past.review(review)
		return nil, report, err
	}
	before, err := e.read(j.source, request)
	if err != nil {
		return nil, "", err
	}
	j.saved, j.layout = before.world, before.layout
	summary, err := j.makeDrafts(request, past)
	j.drafts = slices.DeleteFunc(j.drafts, (*draft).unchanged)
	if err != nil || len(j.drafts) == 0 {
		return nil, summary, err
	}
	after, err := j.check(request)
	if err == nil {
		err = j.write()
	}
	if err != nil {
		return nil, "", err
	}
	if _, undoing := request.Order.(gameio.Undo); undoing {
		err = past.pop()
	} else if j.reverse != nil {
		err = past.push(command{Summary: summary, Reverse: j.reverse})
	} else {
		err = past.push(command{Summary: summary, Patches: lists.Map(j.drafts, patchOf)})
	}
	if err != nil {
		summary += fmt.Sprintf(" (Undo will not know of this: %v.)", err)
	}
	after.world = content.Reuse(j.live, after.world)
	e.last = after
	return after.world, j.report(summary, newWarnings(before, after)), nil
}

func newWarnings(before, after loaded) content.Problems {
	warnings := after.warnings()
	if len(warnings) == 0 {
		return nil
	}
	old := map[string]bool{}
	for _, p := range before.warnings() {
		old[p.Message] = true
	}
	return slices.DeleteFunc(slices.Clone(warnings), func(p content.Problem) bool { return old[p.Message] })
}

// makeDrafts makes the drafts for an order, and says what they do.
func (j *job) makeDrafts(request gameio.Build, past history) (summary string, err error) {
	switch o := request.Order.(type) {
	case gameio.Rename:
		return j.rename(o, request)
	case gameio.Link:
		return j.link(o)
	case gameio.Unlink:
		return j.unlink(o)
	case gameio.Edit:
		return j.edit(o)
	default:
		last, err := past.last()
		if err != nil {
			return "", err
		}
		return j.undo(last, request)
	}
}

// check loads the world as the drafts would leave it.
func (j *job) check(request gameio.Build) (loaded, error) {
	source := j.source
	source.Drafts = map[string][]byte{}
	var touched []def.AreaID
	for _, d := range j.drafts {
		source.Drafts[d.path], touched = d.after, append(touched, d.area)
	}
	if err := permit(request, touched); err != nil {
		return loaded{}, err
	}
	if err := j.confine(request); err != nil {
		return loaded{}, err
	}
	if j.charters != nil {
		source.Drafts[j.charters.path] = j.charters.after
	}
	world, places, problems := lint.Trace(source)
	if world == nil {
		if edit, ok := request.Order.(gameio.Edit); ok && removes(edit) {
			return loaded{}, fmt.Errorf("%s is still in use; without it, %w", label(edit.Area, edit.Name), draftError(problems.Errors()))
		}
		return loaded{}, draftError(problems.Errors())
	}
	if err := permit(request, j.affected(world)); err != nil {
		return loaded{}, err
	}
	return loaded{world, places.Layout, func() content.Problems { return problems }}, nil
}

// draftError describes the errors of a draft. Their lines are in a file that was never written, so those are left out.
func draftError(problems content.Problems) error {
	var messages []string
	for _, p := range problems {
		if len(messages) < maxProblems && !slices.Contains(messages, p.Message) {
			messages = append(messages, p.Message)
		}
	}
	return errors.New(strings.Join(messages, "\n"))
}

func permit(request gameio.Build, areas []def.AreaID) error {
	for _, area := range areas {
		if !request.Builds(area) {
			return fmt.Errorf("that would change the area %s, which is not yours", area)
		}
	}
	return nil
}

func (j *job) report(summary string, warnings content.Problems) string {
	lines := []string{summary}
	for _, d := range j.drafts {
		switch {
		case d.after == nil:
			lines = append(lines, "Removed "+d.path+".")
		case d.before == nil && j.saved.Areas[d.area] != nil:
			lines = append(lines, fmt.Sprintf("The built-in area %s is now copied to %s, which takes its place.", d.area, d.path))
		default:
			lines[0] += " Saved in " + d.path + "."
		}
	}
	lines = append(lines, j.news...)
	if others := content.ChangedAreas(j.live, j.saved); len(others) > 0 {
		lines = append(lines, "Changes that were waiting in the files are live too.", content.Changes(j.live, j.saved))
	}
	if len(warnings) > 0 {
		lines = append(lines, warnings.First(maxProblems))
	}
	return strings.Join(lines, "\n")
}

// checkUnchanged refuses to change a definition that its file no longer has as the builder saw it.
func (j *job) checkUnchanged(area def.AreaID, section, name string) error {
	if content.SameDefinition(j.live.Areas[area], j.saved.Areas[area], section, name) {
		return nil
	}
	return fmt.Errorf("%s has been changed in its file since it was loaded. Type reload, look again, and then repeat this", label(area, name))
}

func label(area def.AreaID, name string) string {
	if name == "" {
		return "the area " + string(area)
	}
	return string(area) + ":" + name
}
