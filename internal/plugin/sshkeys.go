package plugin

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/ssh"
)

// maxKeyFileBytes holds as many keys as a spec can have.
const maxKeyFileBytes = 512 << 10

// sshKeys returns the keys in the file of --ssh-key. For Nodes, the default is the user's own key.
func (a *app) sshKeys(s *initOptions) ([]string, error) {
	if s.sshKey != "" {
		return readPublicKeys(s.sshKey)
	}
	if !s.makesNodes() {
		return nil, nil
	}
	if home, err := os.UserHomeDir(); err == nil {
		for _, kind := range []string{"ed25519", "ecdsa", "rsa"} {
			if keys, err := readPublicKeys(filepath.Join(home, ".ssh", "id_"+kind+".pub")); !errors.Is(err, fs.ErrNotExist) {
				return keys, err
			}
		}
	}
	a.note("No public key was found in ~/.ssh, so nobody can log in to the guests: give --ssh-key")
	return nil, nil
}

// readPublicKeys never quotes the file, which may be the private key.
func readPublicKeys(name string) (keys []string, _ error) {
	text, err := readKeyFile(name)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if _, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line)); err != nil {
			return nil, fmt.Errorf("line %d of %s is not a public key: give a UTF-8 file with one key on each line, such as id_ed25519.pub",
				i+1, name)
		}
		keys = append(keys, line)
	}
	if len(keys) == 0 {
		return nil, fmt.Errorf("%s has no public key", name)
	}
	return keys, nil
}

func readKeyFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxKeyFileBytes+1))
	if len(text) > maxKeyFileBytes {
		return nil, fmt.Errorf("%s is over 512 KiB: give a file of keys", name)
	}
	return bytes.TrimPrefix(text, []byte("\ufeff")), err
}

func readPrivateKey(name string) ([]byte, error) {
	text, err := readKeyFile(name)
	if err != nil {
		return nil, err
	}
	if _, err := ssh.ParsePrivateKey(text); err != nil {
		return nil, fmt.Errorf("%s is not an SSH private key without a passphrase: make one with ssh-keygen -t ed25519 -N ''", name)
	}
	return text, nil
}
