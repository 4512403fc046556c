package transport

import (
	"crypto/ed25519"
	"encoding/pem"
	"fmt"

	"golang.org/x/crypto/ssh"

	"cragwood/internal/net/keyfile"
)

// HostKey reads the SSH host key at path, first making one if there is none.
func HostKey(path string) (ssh.Signer, error) {
	encoded, err := keyfile.Load(path, newHostKey)
	if err != nil {
		return nil, fmt.Errorf("the SSH host key: %w", err)
	}
	key, err := ssh.ParsePrivateKey(encoded)
	if err != nil {
		return nil, fmt.Errorf("%s is not an SSH private key (%w): restore it, or delete it to have a new one made", path, err)
	}
	return key, nil
}

func newHostKey() ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}
