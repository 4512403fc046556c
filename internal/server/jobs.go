package server

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"cragwood/internal/base/text"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// admins, in place of a character, sends a notice to every admin in the game.
const admins record.CharacterID = 0

// start begins one of the game's requests. It runs on the game goroutine, so
// whatever is slow is a job. Each kind of job has a file of its own.
func (s *server) start(ctx context.Context, request gameio.Request) {
	switch r := request.(type) {
	case gameio.SetBans:
		s.hub.SetBans(r.Bans)
	case gameio.Fault:
		s.log.Error("a fault in the game's code", "cause", r.Cause)
	case gameio.Shutdown:
		s.shutDown()
	case gameio.Reload:
		s.startMergedJob(ctx, r.By, "reload", func() error { return s.reload(ctx, r.By) })
	case gameio.Build:
		s.startJob(r.By, "change", func() error { return s.build(ctx, r) })
	case gameio.HashPassword:
		s.startJob(r.By, "change of password", func() error { return s.hashPassword(ctx, r) })
	case gameio.Backup:
		s.startMergedJob(ctx, r.By, "backup", func() error { return s.backUpFor(ctx, r.By) })
	case gameio.Copyover:
		s.startMergedJob(ctx, r.By, "copyover", func() error { return counted(s.failures.copyovers, s.copyover(ctx)) })
	case gameio.SearchAudit:
		s.startQueuedJob(ctx, r.By, "search", func() error { return s.searchAudit(r) })
	case gameio.Trace:
		s.startQueuedJob(ctx, r.By, "trace", func() error { return s.trace(r) })
	default:
		s.log.Error("no job serves this request", "type", fmt.Sprintf("%T", r))
	}
}

// startJob does work on a goroutine of its own. It is for requests that are limited elsewhere to one for each character.
func (s *server) startJob(by record.CharacterID, name string, work func() error) {
	s.background.Go(func() { s.runJob(by, name, work) })
}

// runJob does work, and tells whoever asked if it fails. A panic is a failure
// like any other: a fault in the loader, say, must not end the game.
func (s *server) runJob(by record.CharacterID, name string, work func() error) {
	err := func() (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v", cause)
				s.log.Error("a job panicked", "job", name, "stack", string(debug.Stack()))
			}
		}()
		return work()
	}()
	if err != nil && !errors.Is(err, context.Canceled) {
		s.log.Error("a job failed", "job", name, "error", err)
		if broken, ok := errors.AsType[*brokenFiles](err); ok {
			s.game.Submit(broken.notice(by))
			return
		}
		s.tell(by, fmt.Sprintf("The %s failed: %v", name, err))
	}
}

// tell sends a notice. Errors quote files and other programs, so it is cleaned first.
func (s *server) tell(to record.CharacterID, notice string) {
	s.game.Submit(gameio.Notice{To: to, Text: text.CleanLines(notice)})
}
