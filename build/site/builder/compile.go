// Package builder turns the checkout into a static site.
//
// [Compile] gathers the files of a release, [Assemble] lays them out for a web
// host, and [Write] saves the result. All three work on [Files] in memory.
package builder

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"tileprint/build/site/toolchain"
)

// Files maps slash-separated paths to contents.
type Files map[string][]byte

// programs are the main packages that run in the browser.
var programs = []string{"./wasm/page", "./wasm/worker"}

// Build compiles and assembles the checkout that holds the working directory.
func Build() (Files, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	release, err := Compile(root)
	if err != nil {
		return nil, err
	}
	return Assemble(release)
}

// Compile returns the files of a release: the contents of static/, the
// WebAssembly programs with Go's glue for them, and the licences.
func Compile(root string) (Files, error) {
	files, err := readStatic(os.DirFS(filepath.Join(root, "static")))
	if err != nil {
		return nil, fmt.Errorf("reading static: %w", err)
	}
	goroot, err := toolchain.Wasm.Output(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	for name, source := range map[string]string{
		"LICENSE":      filepath.Join(root, "LICENSE"),
		"NOTICE.md":    filepath.Join(root, "NOTICE.md"),
		"wasm_exec.js": filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"),
	} {
		if files[name], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}
	if files["licences.txt"], err = moduleLicences(root, goroot); err != nil {
		return nil, err
	}
	return files, addPrograms(files, root)
}

// readStatic reads everything but Go sources and hidden files.
func readStatic(static fs.FS) (Files, error) {
	files := Files{}
	err := fs.WalkDir(static, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if hidden || entry.IsDir() || path.Ext(name) == ".go" {
			return nil
		}
		files[name], err = fs.ReadFile(static, name)
		return err
	})
	return files, err
}

// addPrograms adds each program, gzipped, as NAME-wasm.bin. Every host serves
// .bin as it stands, whereas some label .gz with a Content-Encoding, and the
// browser would then inflate it before the loader does.
func addPrograms(files Files, root string) error {
	out, err := os.MkdirTemp("", "tileprint-wasm-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(out)

	args := append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, programs...)
	if _, err := toolchain.Wasm.Output(root, args...); err != nil {
		return err
	}
	for _, program := range programs {
		name := path.Base(program)
		wasm, err := os.ReadFile(filepath.Join(out, name))
		if err != nil {
			return err
		}
		var packed bytes.Buffer
		zip := gzip.NewWriter(&packed)
		_, err = zip.Write(wasm)
		if err := errors.Join(err, zip.Close()); err != nil {
			return err
		}
		files[name+"-wasm.bin"] = packed.Bytes()
	}
	return nil
}
