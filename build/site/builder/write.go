package builder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
)

var releaseFolder = regexp.MustCompile(`^` + folderPattern + `$`)

// entryPoints are the files whose names another site might use too, each with
// the mark of our own, in the order in which they are replaced.
var entryPoints = []struct {
	name string
	mark *regexp.Regexp
}{
	{serviceWorker, regexp.MustCompile(`^// Tileprint`)},
	{startPage, regexp.MustCompile(`"` + folderPattern + `/boot\.js"`)},
}

// Write saves a site in dir and removes earlier releases from it. It neither
// replaces nor removes a file that it did not write. The start page changes
// last and at a stroke, so dir may be served meanwhile.
func Write(dir string, site Files) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := write(root, site); err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	return nil
}

func write(root *os.Root, site Files) error {
	for _, file := range entryPoints {
		old, err := root.ReadFile(file.name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return err
		}
		if !file.mark.Match(old) {
			return fmt.Errorf("the %s there is not Tileprint's; move it, or choose another folder", file.name)
		}
	}
	for name, content := range site {
		if path.Dir(name) != "." {
			if err := replace(root, name, content); err != nil {
				return err
			}
		}
	}
	for _, file := range entryPoints {
		if err := replace(root, file.name, site[file.name]); err != nil {
			return err
		}
	}

	entries, err := fs.ReadDir(root.FS(), ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if folder := entry.Name(); releaseFolder.MatchString(folder) && site[folder+"/"+manifestName] == nil {
			if err := removeRelease(root, folder); err != nil {
				return err
			}
		}
	}
	return nil
}

// replace writes a file so that no reader sees part of it.
func replace(root *os.Root, name string, content []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	draft := name + ".tileprint-draft"
	if err := root.WriteFile(draft, content, 0o644); err != nil {
		root.Remove(draft)
		return err
	}
	return root.Rename(draft, name)
}

// removeRelease removes what a folder's manifest lists, and the folders that
// this empties. A folder with no such manifest is somebody else's.
func removeRelease(root *os.Root, folder string) error {
	var old manifest
	text, err := root.ReadFile(folder + "/" + manifestName)
	if err != nil || json.Unmarshal(text, &old) != nil || old.Page == "" {
		return nil
	}
	for _, file := range append(old.Files, entry{Path: manifestName}) {
		if !fs.ValidPath(file.Path) {
			continue
		}
		name := folder + "/" + file.Path
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			root.Remove(parent) // fails, as it should, while anything is left inside
		}
	}
	return nil
}
