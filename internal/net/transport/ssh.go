package transport

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/account"
	"cragwood/internal/net/login"
	"cragwood/internal/net/session"
)

// maxAuthTries leaves room for an agent that offers many keys before the password.
const maxAuthTries = 20

var errDenied = errors.New("denied")

// ServeSSH serves the game, and nothing else, over SSH. The user's name is the character's.
func (s *Server) ServeSSH(l net.Listener, hostKey ssh.Signer) {
	listening, stop := context.WithCancel(context.Background())
	defer stop()
	s.accept(l, link.SSH, func(socket net.Conn) {
		conn, identity, err := s.handshakeSSH(listening, &watchedConn{Conn: socket, server: s, transport: link.SSH}, hostKey)
		if err != nil {
			s.warnOfHandshake(err, link.SSH, remoteAddr(socket))
			socket.Close()
			return
		}
		s.hub.ServeAs(conn, identity)
	})
}

// handshakeSSH takes a connection as far as its request for a shell.
func (s *Server) handshakeSSH(ctx context.Context, socket net.Conn, hostKey ssh.Signer) (*sshConn, login.Identity, error) {
	addr := remoteAddr(socket)
	release, err := s.hub.Reserve(addr)
	if err != nil {
		// RFC 4253 allows lines of text before the version.
		_, _ = io.WriteString(socket, login.Sentence(err)+"\r\n")
		return nil, login.Identity{}, err
	}
	defer release()
	ctx, cancel := context.WithTimeout(ctx, session.LoginTime)
	defer cancel()
	defer context.AfterFunc(ctx, func() { socket.Close() })()

	auth := &sshAuth{ctx: ctx, login: s.hub.Login(), addr: addr}
	server, channels, requests, err := ssh.NewServerConn(socket, auth.config(hostKey))
	if err != nil {
		return nil, login.Identity{}, err
	}
	go ssh.DiscardRequests(requests)
	conn, err := openShell(server, channels, addr, s.hub.SecretWords())
	identity, _ := server.Permissions.ExtraData[identityKey{}].(login.Identity)
	return conn, identity, err
}

// sshAuth authenticates one connection.
type sshAuth struct {
	ctx    context.Context
	login  *login.Service
	addr   netip.Addr
	banner func(string) error
}

// identityKey finds the login.Identity in the Permissions of the attempt that succeeded.
type identityKey struct{}

func permit(identity login.Identity) *ssh.Permissions {
	return &ssh.Permissions{ExtraData: map[any]any{identityKey{}: identity}}
}

func (a *sshAuth) config(hostKey ssh.Signer) *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion:               "SSH-2.0-Cragwood",
		MaxAuthTries:                maxAuthTries,
		PreAuthConnCallback:         func(conn ssh.ServerPreAuthConn) { a.banner = conn.SendAuthBanner },
		BannerCallback:              a.greet,
		PublicKeyCallback:           a.byKey,
		PasswordCallback:            a.byPassword,
		KeyboardInteractiveCallback: a.byNewName,
	}
	config.AddHostKey(hostKey)
	return config
}

// find returns nil for a name that no character has.
func (a *sshAuth) find(user string) (*account.Credentials, error) {
	name, _ := record.CheckName(user)
	who, known, err := a.login.Find(a.ctx, name, a.addr)
	if err != nil {
		return nil, &ssh.BannerError{Err: err, Message: login.Sentence(err) + "\n"}
	}
	if !known {
		return nil, nil
	}
	return &who, nil
}

// greet tells a newcomer what to make of a request for a password that they do not have.
func (a *sshAuth) greet(conn ssh.ConnMetadata) string {
	if who, err := a.find(conn.User()); who != nil || err != nil {
		return ""
	}
	return "No character has that name yet. If you are asked for a password, type anything: you will choose one next.\n"
}

func (a *sshAuth) byKey(conn ssh.ConnMetadata, offered ssh.PublicKey) (*ssh.Permissions, error) {
	matches := func(line string) bool {
		key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line))
		return err == nil && bytes.Equal(key.Marshal(), offered.Marshal())
	}
	who, err := a.find(conn.User())
	if who == nil {
		return nil, errors.Join(errDenied, err)
	}
	i := slices.IndexFunc(who.SSHKeys, matches)
	if i < 0 {
		return nil, errDenied
	}
	return permit(login.Identity{Proven: who, SSHKey: who.SSHKeys[i]}), nil
}

func (a *sshAuth) byPassword(conn ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
	who, err := a.find(conn.User())
	if err != nil {
		return nil, errors.Join(errDenied, err)
	}
	if who == nil { // as byNewName, for a client that offers nothing else
		return permit(login.Identity{Name: conn.User()}), nil
	}
	warn := func(wait time.Duration) { _ = a.banner(text.Plain(login.DelayNotice(wait))) }
	if err := a.login.Verify(a.ctx, *who, string(password), a.addr, warn); err != nil {
		return nil, err
	}
	return permit(login.Identity{Proven: who}), nil
}

// byNewName lets an unknown name through to the login dialogue, unauthenticated, as on telnet.
func (a *sshAuth) byNewName(conn ssh.ConnMetadata, challenge ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	if who, err := a.find(conn.User()); who != nil || err != nil {
		return nil, errors.Join(errDenied, err)
	}
	// Some clients cannot take success without one round of questions, even of none.
	if _, err := challenge("", "", nil, nil); err != nil {
		return nil, err
	}
	return permit(login.Identity{Name: conn.User()}), nil
}
