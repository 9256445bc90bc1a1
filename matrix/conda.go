package matrix

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// conda is micromamba, mamba or conda. The user's own settings for it, such as a mirror or a proxy, stay in force.
type conda struct {
	program   string
	downloads string
}

func findConda(downloads string) (conda, error) {
	// Shell integration often defines only a function, and leaves the program's path in a variable.
	for _, name := range []string{"micromamba", "mamba", os.Getenv("MAMBA_EXE"), "conda", os.Getenv("CONDA_EXE")} {
		if program, err := exec.LookPath(name); err == nil {
			return conda{program, downloads}, nil
		}
	}
	return conda{}, errors.New("none of micromamba, mamba and conda is on PATH; install one (micromamba is a single file and needs no root)")
}

// create makes an environment from conda-forge alone, and returns the program's standard output.
func (c conda) create(ctx context.Context, prefix string, args ...string) ([]byte, error) {
	args = append([]string{"create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"}, args...)
	cmd := exec.CommandContext(ctx, c.program, args...)
	// Later settings win, so a package cache of the user's own is kept.
	cmd.Env = append([]string{"CONDA_PKGS_DIRS=" + c.downloads, "CONDA_REGISTER_ENVS=false"}, os.Environ()...)
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, time.Second
	dieWithParent(cmd)
	runtime.LockOSThread() // the parent, to the kernel, is this thread
	defer runtime.UnlockOSThread()
	if err := cmd.Run(); ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w: %q", filepath.Base(c.program), err, cmp.Or(lastWords(stderr.String()), lastWords(stdout.String())))
	}
	return stdout.Bytes(), nil
}

func lastWords(output string) string {
	words := strings.Fields(output)
	return strings.Join(words[max(0, len(words)-60):], " ")
}

// newest asks for the plan of an installation, whose form, unlike a search's, is the same in all three programs.
func (c conda) newest(ctx context.Context, prefix, pkg string) (string, error) {
	out, err := c.create(ctx, prefix, "--dry-run", "--json", pkg)
	if err != nil {
		return "", err
	}
	var plan struct {
		Actions struct {
			Link []struct{ Name, Version string }
		}
	}
	if err := json.Unmarshal(out, &plan); err != nil {
		return "", fmt.Errorf("reading %s's plan: %w", filepath.Base(c.program), err)
	}
	for _, linked := range plan.Actions.Link {
		if linked.Name == pkg {
			return linked.Version, checkName("version", linked.Version)
		}
	}
	return "", fmt.Errorf("%s's plan does not install it", filepath.Base(c.program))
}
