package main

import (
	"io"
	"testing"

	"cragwood"
)

func TestWalkThrough(t *testing.T) {
	script, err := files.ReadFile("areas/pond.walk")
	if err != nil {
		t.Fatal(err)
	}
	if err := cragwood.Play(string(script), io.Discard, fishing()); err != nil {
		t.Error(err)
	}
}

func TestRandomPlay(t *testing.T) {
	if err := cragwood.PlayAtRandom(1, fishing()); err != nil {
		t.Error(err)
	}
}
