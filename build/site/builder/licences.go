package builder

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tileprint/build/site/toolchain"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)([.-](md|txt|mit|apache))?$|^third_party_licenses$`)

// moduleLicences joins the licence texts of Go and of every module linked into the programs.
func moduleLicences(root, goroot string) ([]byte, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}={{.Dir}}{{end}}{{end}}`
	list, err := toolchain.Wasm.Output(root, append([]string{"list", "-deps", "-f", format}, programs...)...)
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": goroot}
	for line := range strings.Lines(list) {
		if module, dir, ok := strings.Cut(strings.TrimSpace(line), "="); ok {
			folders[module] = dir
		}
	}

	var joined bytes.Buffer
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		paths, err := licenceFiles(folders[module])
		if err != nil {
			return nil, err
		}
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s, so it cannot be shipped", module, folders[module])
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&joined, "==== %s: %s ====\n\n%s\n\n", module, filepath.Base(path), bytes.TrimSpace(text))
		}
	}
	return joined.Bytes(), nil
}

// licenceFiles lists the licences at the top of a module, and the contents of
// a folder of licences there.
func licenceFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, entry := range entries {
		if !licenceName.MatchString(entry.Name()) {
			continue
		}
		err := filepath.WalkDir(filepath.Join(dir, entry.Name()), func(path string, entry os.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				paths = append(paths, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return paths, nil
}
