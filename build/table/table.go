// Package table prints figures as Markdown tables, for the manual.
package table

import (
	"fmt"
	"strings"
)

// Heading starts a table whose first column is text, and the rest figures.
func Heading(columns ...string) {
	fmt.Println()
	Row(columns...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(columns)-1))
}

// Row prints one row.
func Row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// Percent writes a share to a tenth of a point.
func Percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
