package persistence

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
)

// statements are those that have been prepared on the writer's connection, by their text.
type statements struct {
	queries map[string]*sql.Stmt
	// changes go straight to the driver. Through database/sql, their arguments are a tenth of a busy game's garbage.
	changes map[string]driver.Stmt
	args    []driver.NamedValue
}

// exec runs a statement on the writer's connection.
func (s *Store) exec(query string, args ...any) error {
	_, err := s.change(query, args...)
	return err
}

// change is exec, and counts the rows that were changed.
func (s *Store) change(query string, args ...any) (rows int64, err error) {
	held := &s.statements
	held.args = held.args[:0]
	defer func() { clear(held.args) }()
	for i, arg := range args {
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		if err != nil {
			return 0, err
		}
		held.args = append(held.args, driver.NamedValue{Ordinal: i + 1, Value: value})
	}
	err = s.conn.Raw(func(conn any) (err error) {
		statement, ok := held.changes[query]
		if !ok {
			if statement, err = conn.(driver.Conn).Prepare(query); err != nil {
				return err
			}
			held.changes[query] = statement
		}
		result, err := statement.(driver.StmtExecContext).ExecContext(context.Background(), held.args)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows, err
}

// prepared is a querier on the writer's connection, which sees the transaction in hand.
type prepared struct{ store *Store }

func (p prepared) Query(query string, args ...any) (rows *sql.Rows, err error) {
	statement, ok := p.store.statements.queries[query]
	if !ok {
		if statement, err = p.store.conn.PrepareContext(context.Background(), query); err != nil {
			return nil, err
		}
		p.store.statements.queries[query] = statement
	}
	return statement.Query(args...)
}

func (s *statements) close() error {
	var errs []error
	for _, statement := range s.queries {
		errs = append(errs, statement.Close())
	}
	for _, statement := range s.changes {
		errs = append(errs, statement.Close())
	}
	return errors.Join(errs...)
}
