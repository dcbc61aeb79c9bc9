package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A suffix is a Hunspell rule: a stem that fits loses strip and gains add.
type suffix struct {
	strip, add string
	fits       *regexp.Regexp
}

// inflect returns the forms of each wanted stem in a Hunspell dictionary with
// two-character flags. It applies one suffix and adds no prefix, which is all that
// French needs: its prefixes are elisions (l') and multiples of units.
func inflect(affixes, stems string, wanted func(flags, tags []string) bool) ([]string, error) {
	suffixes, needsAffix := map[string][]suffix{}, ""
	// An empty prefix lets a unit such as watt stand alone, with other flags.
	bare := map[string]string{}
	for line := range strings.Lines(affixes) {
		switch f := strings.Fields(line); {
		case len(f) == 2 && f[0] == "NEEDAFFIX":
			needsAffix = f[1]
		case len(f) >= 5 && f[0] == "PFX" && f[2] == "0" && strings.HasPrefix(f[3], "0/"):
			bare[f[1]] = strings.TrimPrefix(f[3], "0/")
		case len(f) >= 5 && f[0] == "SFX":
			fits, err := regexp.Compile(f[4] + "$")
			if err != nil {
				return nil, fmt.Errorf("the suffix %q: %w", line, err)
			}
			add, _, _ := strings.Cut(f[3], "/")
			// 0 stands for no letters.
			suffixes[f[1]] = append(suffixes[f[1]], suffix{strings.TrimPrefix(f[2], "0"), strings.TrimPrefix(add, "0"), fits})
		}
	}
	var forms []string
	for line := range strings.Lines(stems) {
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		stem, joined, _ := strings.Cut(fields[0], "/")
		flags := splitFlags(joined)
		if !wanted(flags, fields[1:]) {
			continue
		}
		if i := slices.IndexFunc(flags, func(flag string) bool { return bare[flag] != "" }); i >= 0 {
			flags = splitFlags(bare[flags[i]])
		}
		if !slices.Contains(flags, needsAffix) {
			forms = append(forms, stem)
		}
		for _, flag := range flags {
			for _, s := range suffixes[flag] {
				if root, ok := strings.CutSuffix(stem, s.strip); ok && s.fits.MatchString(stem) {
					forms = append(forms, root+s.add)
				}
			}
		}
	}
	return forms, nil
}

func splitFlags(joined string) (flags []string) {
	for flag := range slices.Chunk([]rune(joined), 2) {
		flags = append(flags, string(flag))
	}
	return flags
}
