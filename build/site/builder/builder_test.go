package builder

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func sample(model string) Files {
	return Files{
		"index.html":       []byte(`<script src="boot.js"></script>`),
		"sw.js":            []byte("// Tileprint's service worker."),
		"boot.js":          []byte("boot"),
		"models/paper.bin": []byte(model),
	}
}

func assemble(t *testing.T, release Files) Files {
	t.Helper()
	site, err := Assemble(release)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func TestLinksLeadIntoTheReleaseFolder(t *testing.T) {
	files := Files{"a.css": nil, "icon.svg": nil}
	for page, want := range map[string]string{
		`<link href="a.css">`:              `<link href="F/a.css">`,
		`<img src="./icon.svg#tile">`:      `<img src="F/icon.svg#tile">`,
		`<a href="#guess">`:                "",
		`<a href="./">`:                    "",
		`<a href="https://example.org/a">`: "",
		`<link href="data:,">`:             "",
		`<p data-src="other">`:             "",
	} {
		if want == "" {
			want = page
		}
		if got, err := pointInto("F", page, files); got != want || err != nil {
			t.Errorf("%s became %s (error %v), want %s", page, got, err, want)
		}
	}
	for _, name := range []string{"b.css", "/a.css"} {
		if _, err := pointInto("F", `<link href="`+name+`">`, files); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("a link to %s gave error %v", name, err)
		}
	}
}

func TestAnyChangeRenamesTheFolder(t *testing.T) {
	if !reflect.DeepEqual(assemble(t, sample("one")), assemble(t, sample("one"))) {
		t.Error("the same files made two different sites")
	}
	for name := range sample("one") {
		changed := sample("one")
		changed[name] = append(changed[name], ' ')
		if fingerprint(changed) == fingerprint(sample("one")) {
			t.Errorf("a change to %s kept the folder's name", name)
		}
	}
}

func TestStaticLeavesOutSourcesAndHiddenFiles(t *testing.T) {
	files, err := readStatic(fstest.MapFS{
		"index.html": {}, "static.go": {}, ".DS_Store": {}, ".cache/x": {}, "models/paper.bin": {}, "models/doc.go": {},
	})
	if got := slices.Sorted(maps.Keys(files)); err != nil || !slices.Equal(got, []string{"index.html", "models/paper.bin"}) {
		t.Errorf("read %v, error %v", got, err)
	}
}

func plant(t *testing.T, dir string, files Files) {
	t.Helper()
	tree := fstest.MapFS{}
	for name, content := range files {
		tree[name] = &fstest.MapFile{Data: content}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
}

func wantFolder(t *testing.T, dir string, want Files) {
	t.Helper()
	got, err := readStatic(os.DirFS(dir))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the folder holds %q (error %v), want %q", got, err, want)
	}
}

func TestRebuildingRemovesOnlyOurOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site")
	for _, model := range []string{"zero", "one", "one"} {
		if err := Write(dir, assemble(t, sample(model))); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := fs.Stat(os.DirFS(dir), fingerprint(sample("zero"))); err == nil {
		t.Error("the old release's folder is still there")
	}
	theirs := Files{
		"CNAME":                         []byte("example.org"),
		"0123456789abcdef/release.json": []byte(`{"files": [{"path": "data"}]}`),
		"0123456789abcdef/data":         []byte("another tool's"),
		fingerprint(sample("one")) + "/models/mine.bin": []byte("added later"),
	}
	plant(t, dir, theirs)
	site := assemble(t, sample("two"))
	if err := Write(dir, site); err != nil {
		t.Fatal(err)
	}
	maps.Copy(site, theirs)
	wantFolder(t, dir, site)
}

func TestAnotherSiteIsNotOverwritten(t *testing.T) {
	for _, name := range []string{"index.html", "sw.js"} {
		dir := t.TempDir()
		theirs := Files{name: []byte("somebody's work")}
		plant(t, dir, theirs)
		if err := Write(dir, assemble(t, sample("one"))); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("writing over %s gave error %v", name, err)
		}
		wantFolder(t, dir, theirs)
	}
}

func TestLicenceFiles(t *testing.T) {
	dir := t.TempDir()
	plant(t, dir, Files{"LICENSE": nil, "NOTICE.md": nil, "THIRD_PARTY_LICENSES/Cephes": nil, "license.go": nil, "README.md": nil})
	got, err := licenceFiles(dir)
	want := []string{filepath.Join(dir, "LICENSE"), filepath.Join(dir, "NOTICE.md"), filepath.Join(dir, "THIRD_PARTY_LICENSES", "Cephes")}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("found %v (error %v), want %v", got, err, want)
	}
}
