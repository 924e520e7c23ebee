package main

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
)

// counter is a driver whose every query counts down from its argument.
type counter struct{ left int64 }

func (counter) Connect(context.Context) (driver.Conn, error) { return counter{}, nil }
func (counter) Driver() driver.Driver                        { return nil }
func (counter) Prepare(string) (driver.Stmt, error)          { return nil, driver.ErrSkip }
func (counter) Begin() (driver.Tx, error)                    { return nil, driver.ErrSkip }
func (counter) Close() error                                 { return nil }
func (counter) Columns() []string                            { return []string{"n"} }

func (counter) Query(_ string, args []driver.Value) (driver.Rows, error) {
	return &counter{args[0].(int64)}, nil
}

func (c *counter) Next(row []driver.Value) error {
	if c.left == 0 {
		return io.EOF
	}
	row[0] = c.left
	c.left--
	return nil
}

func main() {
	db := sql.OpenDB(counter{})
	db.SetMaxOpenConns(2)
	var total atomic.Int64
	var wg sync.WaitGroup
	for i := range 10 {
		wg.Go(func() {
			rows, _ := db.Query("count", i)
			for rows.Next() {
				var n int16
				rows.Scan(&n)
				total.Add(int64(n))
			}
		})
	}
	wg.Wait()
	fmt.Println(total.Load(), db.Stats().InUse, db.Close())
}
