package server

import (
	"context"

	"cragwood/internal/model/gameio"
)

// build carries out a builder's command. It shares the reload's lock, so worlds go live in the order that they were read.
func (s *server) build(ctx context.Context, request gameio.Build) error {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	answer, done := s.editor.Build(s.liveSource(), s.game.Content(), request)
	if reloaded, ok := answer.(gameio.Reloaded); ok {
		s.log.Info("built", "by", request.By, "change", reloaded.Report)
	}
	defer s.game.Submit(done)
	return s.game.Apply(ctx, answer)
}
