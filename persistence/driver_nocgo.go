//go:build !cgo

package persistence

import "errors"

func requireCgo() error {
	return errors.New("this program was built without cgo, which SQLite needs; " +
		"install a C compiler (on Debian: apt-get install gcc) and build it again with CGO_ENABLED=1")
}

func sqliteErrorKind(error) errorKind { return otherError }
