//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/matrix"
)

var codeBlock = regexp.MustCompile("(?s)```(\\w*)\n(.*?)\n *```")

// manual returns each page by its path.
func manual(t *testing.T) map[string]string {
	files, _ := filepath.Glob("../../docs/*.md") // the pattern is well-formed
	pages := map[string]string{}
	for _, file := range append(files, "../../README.md") {
		text, err := os.ReadFile(file)
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		pages[file] = string(text)
	}
	return pages
}

// shell runs commands in a folder, where clconform is the product. Status 1 is only a finding.
func shell(t *testing.T, dir, commands string) string {
	self, err := os.Executable()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	bin := t.TempDir()
	NewWithT(t).Expect(os.Symlink(self, filepath.Join(bin, "clconform"))).To(Succeed())
	sh := exec.Command("sh", "-c", commands)
	sh.Dir, sh.Env = dir, append(os.Environ(), asMain+"=1", "PATH="+bin+":"+os.Getenv("PATH"))
	output, _ := sh.CombinedOutput() // the status is checked next
	NewWithT(t).Expect(sh.ProcessState.ExitCode()).To(BeElementOf(0, 1), "%s\n%s", commands, output)
	return string(output)
}

// The manual marks a block as sh if it needs no fetched driver and no file of the reader's.
func TestTheManualsShellBlocksRun(t *testing.T) {
	for file, page := range manual(t) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			dir := t.TempDir()
			for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
				for line := range strings.Lines(block[2]) {
					if block[1] == "sh" && strings.HasPrefix(line, "clconform ") {
						shell(t, dir, line)
					}
				}
			}
		})
	}
}

// TestTriageTutorial runs the commands of the console blocks. Each other line there must be in their output.
func TestTriageTutorial(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	drivers, _, _ := matrix.Resolve(t.Context(), matrix.Selection{Drivers: []string{"pocl-debian"}}, os.Stderr)
	if len(drivers) > 0 && drivers[0].Version >= "7" {
		t.Skip("this PoCL no longer has the tutorial's bug")
	}
	g.Expect(os.CopyFS(dir, os.DirFS("../../examples/tutorial"))).To(Succeed())
	var output string
	for _, block := range codeBlock.FindAllStringSubmatch(manual(t)["../../docs/triage.md"], -1) {
		for line := range strings.SplitSeq(block[2], "\n") {
			if command, isCommand := strings.CutPrefix(line, "$ "); isCommand {
				output = shell(t, dir, command)
			} else if block[1] == "console" {
				g.Expect(output).To(ContainSubstring(line))
			}
		}
	}
	g.Expect(output).NotTo(BeEmpty())
}

var (
	code     = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	mention  = regexp.MustCompile("(?m)(?:^ *(?:\\$ |bin/)?|`)clconform ([a-z][^`#|>&\n]*)")
	flagName = regexp.MustCompile(` --([a-z-]+)`)
)

func TestEveryCommandAndFlagThatIsMentionedExists(t *testing.T) {
	texts := map[string]string{}
	for file, page := range manual(t) {
		texts[file] = strings.Join(code.FindAllString(page, -1), "\n")
	}
	var collect func(*cobra.Command)
	collect = func(cmd *cobra.Command) {
		if texts[cmd.CommandPath()] = cmd.Example; cmd.Example == "" {
			t.Errorf("%s has no example in its help", cmd.CommandPath())
		}
		for _, child := range cmd.Commands() {
			collect(child)
		}
	}
	collect(root)
	root.InitDefaultCompletionCmd()
	for where, text := range texts {
		for _, match := range mention.FindAllStringSubmatch(text, -1) {
			cmd, _, err := root.Find(strings.Fields(match[1]))
			if err != nil {
				t.Errorf("%s: %v", where, err)
				continue
			}
			for _, flag := range flagName.FindAllStringSubmatch(match[1], -1) {
				if cmd.Flag(flag[1]) == nil && flag[1] != "help" {
					t.Errorf("%s: %s has no --%s", where, cmd.CommandPath(), flag[1])
				}
			}
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for file, page := range manual(t) {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]+)[#)]`).FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(file), link[1])); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}
