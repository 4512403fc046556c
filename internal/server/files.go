package server

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"cragwood/internal/server/config"
)

// packFiles makes a zip archive of the settings, areas and rules as they are on
// disk now. The same files always give the same bytes.
func (s *server) packFiles() ([]byte, error) {
	files, err := s.Settings.Source(s.BuiltIn).ReadFiles()
	if err != nil {
		return nil, err
	}
	if settings, err := os.ReadFile(filepath.Join(s.Settings.Dir, config.FileName)); err == nil {
		files[config.FileName] = settings
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return packed.Bytes(), err
}

// filesDiffer reports whether those on disk are no longer the ones that were packed.
func (s *server) filesDiffer(packed []byte) bool {
	now, err := s.packFiles()
	return err != nil || !bytes.Equal(now, packed)
}

// Folder holds the settings, areas and rules to start from: those that were handed over, or else the ones in dir.
func (h *Handover) Folder(dir string) fs.FS {
	if h == nil || h.folder == nil {
		return os.DirFS(dir)
	}
	return h.folder
}
