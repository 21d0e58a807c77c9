package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// CopyStage is a step of Copy.
type CopyStage string

// The stages, in order.
const (
	CreatingTables CopyStage = "creating tables"
	CopyingRows    CopyStage = "copying"
	Verifying      CopyStage = "verifying"
	MarkingSource  CopyStage = "marking the source"
	OpeningTarget  CopyStage = "opening the target"
)

// CopyOptions configure Copy. Only Schemas is required.
type CopyOptions struct {
	// Schemas returns those of the named schemas that this binary knows.
	Schemas func(names []string) []Schema
	// Progress is called before each stage, and as its rows are done.
	Progress func(stage CopyStage, done, total int)
	// LockWait is how long other processes are given to leave the source.
	LockWait time.Duration
}

// Copied describes a finished, verified copy.
type Copied struct {
	Source string `json:"source"`
	// Target is the URL without its credentials.
	Target string        `json:"target"`
	Rows   int           `json:"rows"`
	Tables []CopiedTable `json:"tables"`
}

// CopiedTable is one table's share of a copy.
type CopiedTable struct {
	Name string `json:"name"`
	Rows int    `json:"rows"`
}

// Copy moves a SQLite database into an empty PostgreSQL or MySQL one, in constant memory.
//
// At no moment can both be opened. The target is marked as unfinished before anything else is
// written to it, and loses that mark only after the source is marked as moved. Whatever stops
// Copy, calling it again finishes the job.
func Copy(ctx context.Context, sourceURL, targetURL string, options CopyOptions) (Copied, error) {
	path, isSQLite := SQLitePath(sourceURL)
	if !isSQLite {
		return Copied{}, invalid("only a SQLite database can be copied, and database.url names another kind; " +
			"it must name the source, and the argument the target")
	}
	if scheme, _, _ := strings.Cut(targetURL, ":"); !slices.Contains([]string{"postgres", "postgresql", "mysql"}, scheme) {
		return Copied{}, invalid("the target must start with postgres:// or mysql://; " +
			"for another SQLite file, use `pabal db backup`")
	}
	if options.Progress == nil {
		options.Progress = func(CopyStage, int, int) {}
	}
	path, err := filepath.Abs(path) // as Open does
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return Copied{}, fmt.Errorf("cannot find the SQLite database: %w", err)
	}
	if err := RefuseUntrusted(path); err != nil {
		return Copied{}, err
	}
	source, err := openExclusively(ctx, path, cmp.Or(options.LockWait, exclusiveWait))
	if err != nil {
		return Copied{}, err
	}
	defer source.Close()

	target, err := connect(ctx, targetURL, Options{MaxConnections: 4})
	if problem, ok := errors.AsType[badURLError](err); ok {
		return Copied{}, invalid("the target's URL is not valid: %s", string(problem))
	}
	if err != nil {
		return Copied{}, err
	}
	defer target.Close()
	// Held to the end, this keeps out another copy, and a server that found the target still empty.
	_, unlock, err := target.lockForMigration(ctx)
	if err != nil {
		return Copied{}, fmt.Errorf("lock the target: %w", err)
	}
	defer unlock()

	c := &copier{CopyOptions: options, source: source, target: target}
	c.mark = copyMark{id: rand.Text(), source: path, target: withoutCredentials(targetURL)}
	if err := c.run(ctx); err != nil {
		return Copied{}, err
	}
	copied := Copied{Source: path, Target: c.mark.target, Rows: c.totalRows}
	for _, table := range c.tables {
		copied.Tables = append(copied.Tables, CopiedTable{Name: table.name, Rows: table.rows})
	}
	return copied, nil
}

// copier is one run of Copy, with both databases to itself.
type copier struct {
	CopyOptions
	source, target *DB
	mark           copyMark

	schemas   []Schema
	tables    []copyTable // each after those that it may refer to
	totalRows int
}

func (c *copier) run(ctx context.Context) error {
	moved, err := c.checkMarks(ctx)
	if err != nil {
		return err
	}
	if err := c.plan(ctx); err != nil {
		return err
	}
	// A source that is not marked may have changed since the last try, so the copy starts over.
	if !moved || c.verify(ctx) != nil {
		for _, step := range []func(context.Context) error{c.createTables, c.copyRows, c.verify} {
			if err := step(ctx); err != nil {
				return err
			}
		}
	}
	if !moved {
		c.Progress(MarkingSource, c.totalRows, c.totalRows)
		if err := c.markSource(ctx); err != nil {
			return fmt.Errorf("mark the source as moved: %w", err)
		}
	}
	c.Progress(OpeningTarget, c.totalRows, c.totalRows)
	if err := c.unmarkTarget(ctx); err != nil {
		return fmt.Errorf("the source is marked as moved, but the target is not open yet; run this command again: %w", err)
	}
	return nil
}

// createTables leaves the target marked, with empty tables at the source's versions.
func (c *copier) createTables(ctx context.Context) error {
	c.Progress(CreatingTables, 0, c.totalRows)
	leftovers, err := c.target.tables(ctx)
	if err != nil {
		return err
	}
	leftovers = without(leftovers, unfinishedTable)
	if unknown := without(leftovers, c.ownTables()...); len(unknown) > 0 {
		return notEmpty(unknown)
	}
	if err := c.markTarget(ctx); err != nil {
		return fmt.Errorf("mark the target as unfinished: %w", err)
	}
	if len(leftovers) > 0 {
		if err := c.target.exec(ctx, "DROP TABLE "+c.target.dialect.quote(leftovers...)); err != nil {
			return fmt.Errorf("clear the earlier try: %w", err)
		}
	}
	if _, err := c.target.migrateLocked(ctx, c.target.pool, c.schemas); err != nil {
		return err
	}
	// Migrations may seed rows, of which the source has its own.
	return c.target.Write(ctx, func(ctx context.Context, tx *Tx) error {
		for _, table := range slices.Backward(c.tables) {
			if err := tx.Exec(ctx, "DELETE FROM "+tx.Dialect().quote(table.name)); err != nil {
				return err
			}
		}
		return nil
	})
}
