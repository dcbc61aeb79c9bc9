package builder

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

const (
	startPage     = "index.html"
	serviceWorker = "sw.js"
	manifestName  = "release.json"
)

// A manifest describes a release folder to static/offline.js, which caches it,
// and to [Write], which removes it once it is out of date.
type manifest struct {
	Page  string  `json:"page"`  // the index.html that points into this folder
	Files []entry `json:"files"` // smallest first, so that an interrupted visit caches the most
}

type entry struct {
	Path      string `json:"path"`
	Integrity string `json:"integrity"`
	Shell     bool   `json:"shell,omitempty"` // loaded by the browser itself, not by the loader
}

// Assemble lays out a release as a site: index.html and sw.js at the top, and
// the rest in a folder named by a hash of the whole. A page therefore only
// ever names files of its own release, and those never change.
func Assemble(release Files) (Files, error) {
	for _, name := range []string{startPage, serviceWorker} {
		if _, ok := release[name]; !ok {
			return nil, fmt.Errorf("static/%s is missing", name)
		}
	}
	inside := maps.Clone(release)
	delete(inside, startPage)
	delete(inside, serviceWorker)

	folder := fingerprint(release)
	page, err := pointInto(folder, string(release[startPage]), inside)
	if err != nil {
		return nil, err
	}
	site := Files{startPage: []byte(page), serviceWorker: release[serviceWorker]}
	contents := manifest{Page: page}
	for _, name := range slices.SortedFunc(maps.Keys(inside), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(inside[a]), len(inside[b])), cmp.Compare(a, b))
	}) {
		site[folder+"/"+name] = inside[name]
		sum := sha256.Sum256(inside[name])
		contents.Files = append(contents.Files, entry{
			Path:      name,
			Integrity: "sha256-" + base64.StdEncoding.EncodeToString(sum[:]),
			Shell:     isShell(name),
		})
	}
	site[folder+"/"+manifestName], err = json.Marshal(contents)
	return site, err
}

func isShell(name string) bool {
	extension := path.Ext(name)
	return extension == ".js" || extension == ".css" || extension == ".svg" && path.Dir(name) == "."
}

// folderPattern matches a fingerprint. static/sw.js has the same pattern.
const folderPattern = `[0-9a-f]{16}`

func fingerprint(files Files) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%q %d\n%s", name, len(files[name]), files[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// link matches an attribute that names something other than a fragment, a
// query or a URL with a scheme.
var link = regexp.MustCompile(`(\s(?:href|src)=")([^"#?:]+)(["#?])`)

// pointInto rewrites the page's links to files so that they lead into folder.
func pointInto(folder, page string, files Files) (string, error) {
	var broken []string
	page = link.ReplaceAllStringFunc(page, func(attribute string) string {
		parts := link.FindStringSubmatch(attribute)
		name := path.Clean(parts[2])
		if name == "." || name == startPage {
			return attribute
		}
		if _, ok := files[name]; !ok {
			broken = append(broken, parts[2])
		}
		return parts[1] + folder + "/" + name + parts[3]
	})
	if broken != nil {
		return "", fmt.Errorf("static/%s links to %s, which the release lacks", startPage, strings.Join(broken, ", "))
	}
	return page, nil
}
