package backup

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// maxHookOutput is how much of the end of a hook's output is quoted when it fails.
const maxHookOutput = 2000

// Hook is an owner's shell command for copying a backup off the machine.
type Hook struct {
	Command, Dir string
	Timeout      time.Duration
}

// Run runs the command with the backup's path in BACKUP_FILE. At the timeout it is killed, with all that it has started.
func (h Hook) Run(ctx context.Context, backup string) error {
	backup, err := filepath.Abs(backup)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, h.Timeout, fmt.Errorf("it was still running after %v", h.Timeout))
	defer cancel()
	var output tail
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", h.Command)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = h.Dir, &output, &output, time.Second
	cmd.Env = append(os.Environ(), "BACKUP_FILE="+backup)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	err = cmd.Run()
	switch {
	// A success may leave something behind that holds the output open, as ssh's ControlPersist does.
	case cmd.ProcessState != nil && cmd.ProcessState.Success():
		return nil
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	}
	if said := strings.TrimSpace(string(output)); said != "" {
		return fmt.Errorf("%w\n%s", err, said)
	}
	return err
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	all := slices.Concat(*t, p)
	*t = all[max(0, len(all)-maxHookOutput):]
	return len(p), nil
}
