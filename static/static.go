// Package static is the site as it is served. It embeds the data for native programs.
package static

import "embed"

// Data holds the shipped models and word lists, at the same paths as in the site.
//
//go:embed models crossword languages
var Data embed.FS
