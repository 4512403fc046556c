package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/record"
	"cragwood/internal/server/config"
	"cragwood/internal/server/privacy"
	"cragwood/persistence"
)

type eraseCmd struct {
	config.Folder
	Name      string   `arg:"" help:"The character, who may have been deleted already."`
	Also      []string `placeholder:"WORD" help:"An earlier name or address of theirs, to erase too."`
	ExactCase bool     `help:"Erase a name only where it has its capital. Use it for one that is also a word, such as Will."`
	Yes       bool     `xor:"mode" help:"Erase them."`
	DryRun    bool     `xor:"mode" help:"Only say what would be erased. This is the default."`
}

func (c eraseCmd) Run(ctx context.Context, con console) error {
	plan, err := privacy.PlanErasure(c.Database(), record.Redaction{Name: c.Name, Also: c.Also, ExactCase: c.ExactCase})
	if err != nil {
		return err
	}
	name := plan.Redaction.Name
	if plan.Character == 0 {
		fmt.Fprintf(con.Out, "There is no character called %s, so only what a deleted one left can be erased.\n", name)
	}
	for _, target := range plan.Bans {
		fmt.Fprintf(con.Out, "The ban on %s stays. To erase that too, lift it first.\n", target)
	}
	if !c.Yes {
		return describeErasure(ctx, con, plan)
	}
	if err := plan.Run(ctx); err != nil {
		// Once the character has gone, nothing else says what their address was.
		again := strings.Join(plan.Redaction.Words(), " --also ")
		return fmt.Errorf("%s is not wholly erased: %w\nTo finish, run the command again with these words: %s", name, err, again)
	}
	_, err = fmt.Fprintf(con.Out, "%s is erased from %s.\nThe backups in %s and the server's log are not changed.\n",
		name, c.Database(), persistence.BackupFolder(c.Database()))
	return err
}

func describeErasure(ctx context.Context, con console, plan privacy.Erasure) error {
	counts, err := plan.Mentions(ctx)
	if err != nil {
		return err
	}
	if plan.Character != 0 {
		fmt.Fprintf(con.Out, "This would delete %s, with all that they own and all that they wrote.\n", plan.Redaction.Name)
	}
	fmt.Fprintf(con.Out, "It would take %s out of:\n", text.List(plan.Redaction.Words(), "and"))
	for _, table := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(con.Out, "  %s of %s\n", text.Count(counts[table], "row"), table)
	}
	if len(counts) == 0 {
		fmt.Fprintln(con.Out, "  no rows")
	}
	_, err = fmt.Fprintln(con.Out, "Nothing has been changed. To erase them, which cannot be undone, add --yes.")
	return err
}
