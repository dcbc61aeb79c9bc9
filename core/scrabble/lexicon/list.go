package lexicon

import "strings"

func readList(file []byte, c *collector) error {
	for line := range strings.Lines(string(file)) {
		if fields := strings.Fields(line); len(fields) > 0 {
			c.addText(fields[0])
		}
	}
	return nil
}
