// Package keyfile keeps a secret that the server makes for itself, once.
package keyfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Load reads the file at path. If there is none, it first writes what generate
// makes, whole or not at all, for only its owner to read.
func Load(path string, generate func() ([]byte, error)) ([]byte, error) {
	key, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	if key, err = generate(); err != nil {
		return nil, err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(key)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return nil, err
	}
	return key, os.Rename(file.Name(), path)
}
