// Package archive takes the files out of a zip, within limits. It stands apart
// from boardfile so that a program which reads no zips does not link archive/zip.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/charmap"
)

// The limits on one zip, together with the zips inside it.
const (
	MaxBytes       = 256 << 20 // both as it stands and once unpacked, with gzipped members inflated
	MaxMemberBytes = 64 << 20
	MaxMembers     = 50_000 // with folders and junk
	MaxDepth       = 3      // a zip in a zip in a zip
)

// ErrTooLarge refuses a zip of over MaxBytes, for a caller that knows the size before it has the bytes.
var ErrTooLarge = fmt.Errorf("the zip is larger than the limit of %d MB", MaxBytes>>20)

var (
	errExpansion = fmt.Errorf("the zip unpacks to more than the limit of %d MB", MaxBytes>>20)
	errMembers   = fmt.Errorf("the zip holds more than the limit of %d files", MaxMembers)
	errMember    = fmt.Errorf("it is larger than the limit of %d MB on a file in a zip: unpack it first", MaxMemberBytes>>20)
	errDepth     = fmt.Errorf("zips are nested more than the limit of %d deep", MaxDepth)
	errDamaged   = errors.New("the zip is damaged or cut short")
	errEncrypted = errors.New("it is protected by a password: unpack it first")
	errMethod    = errors.New("it is compressed in a way that Tileprint does not read: unpack it first")
	errNoFiles   = errors.New("the zip holds no files")
	errSheet     = errors.New("this is a spreadsheet: save it as CSV, or copy the board's cells and paste them")
	errDocument  = errors.New("this is an office document: copy the board and paste it, or save it as plain text")
)

// A File is a member of a zip.
type File struct {
	// Name is its path, such as "may/3.gcg", or "2024.zip/may/3.gcg" in a nested zip. It is for showing, not for opening.
	Name string
	// Content is still gzipped if the member was.
	Content []byte
}

// IsZip reports whether a file that starts with head is a zip. Office documents are, and Files names them.
func IsZip(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

// Files yields the members of a zip in order, and those of the zips inside it.
// It skips folders, links, hidden files and what macOS and Windows add.
//
// A member that cannot be unpacked comes with its Name and an error, and the rest
// follow. An error about the whole zip has no Name, and is the last. It yields at
// least once. Errors are worded for a player, and do not repeat the name.
func Files(content []byte) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		if len(content) > MaxBytes {
			yield(File{}, ErrTooLarge)
			return
		}
		w := walk{yield: yield, bytesLeft: MaxBytes, membersLeft: MaxMembers}
		w.visit(File{Content: content}, 1)
	}
}

// A walk spends one allowance on a zip and all that is inside it.
type walk struct {
	yield       func(File, error) bool
	bytesLeft   uint64
	membersLeft int
}

// visit yields a zip's members, and reports whether to go on.
func (w *walk) visit(archive File, depth int) bool {
	if depth > MaxDepth {
		return w.fail(archive.Name, errDepth)
	}
	members, err := w.list(archive.Content)
	if err != nil {
		return w.fail(archive.Name, err)
	}
	for _, member := range members {
		file := File{Name: member.Name}
		if archive.Name != "" {
			file.Name = archive.Name + "/" + member.Name
		}
		if file.Content, err = unpack(member); err == nil {
			err = w.spendOnGzip(file.Content)
		}
		var more bool
		switch {
		case err != nil:
			more = w.fail(file.Name, err)
		case IsZip(file.Content):
			more = w.visit(file, depth+1)
		default:
			more = w.yield(file, nil)
		}
		if !more {
			return false
		}
	}
	return true
}

// fail reports an error, and whether to go on. A spent allowance ends the whole walk.
func (w *walk) fail(name string, err error) bool {
	if err == errExpansion || err == errMembers {
		w.yield(File{}, err)
		return false
	}
	return w.yield(File{Name: name}, err)
}

// list returns the members worth reading. It pays for them by the sizes that
// they declare, which archive/zip holds them to, so a bomb is refused unopened.
func (w *walk) list(content []byte) ([]*zip.File, error) {
	// zip.NewReader loads every entry whatever number the zip claims, so their signatures are counted first.
	if bytes.Count(content, []byte("PK\x01\x02")) > w.membersLeft {
		return nil, errMembers
	}
	r, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil && err != zip.ErrInsecurePath {
		return nil, errDamaged
	}
	w.membersLeft -= len(r.File)
	if err := refuseDocument(r.File); err != nil {
		return nil, err
	}
	var members []*zip.File
	for _, member := range r.File {
		if member.Name = readableName(member.Name); !member.Mode().IsRegular() || isJunk(member.Name) {
			continue
		}
		if size := member.UncompressedSize64; size <= MaxMemberBytes { // a larger one is never opened
			if size > w.bytesLeft {
				return nil, errExpansion
			}
			w.bytesLeft -= size
		}
		members = append(members, member)
	}
	if len(members) == 0 {
		return nil, errNoFiles
	}
	return members, nil
}

// spendOnGzip pays for what a gzipped member inflates to. A damaged one is left to its reader.
func (w *walk) spendOnGzip(content []byte) error {
	if !bytes.HasPrefix(content, []byte("\x1f\x8b")) {
		return nil
	}
	if r, err := gzip.NewReader(bytes.NewReader(content)); err == nil {
		size, _ := io.CopyN(io.Discard, r, int64(w.bytesLeft)+1)
		if uint64(size) > w.bytesLeft {
			return errExpansion
		}
		w.bytesLeft -= uint64(size)
	}
	return nil
}

func unpack(member *zip.File) ([]byte, error) {
	const encrypted = 1
	switch {
	case member.Flags&encrypted != 0:
		return nil, errEncrypted
	case member.UncompressedSize64 > MaxMemberBytes:
		return nil, errMember
	}
	r, err := member.Open()
	if err == zip.ErrAlgorithm {
		return nil, errMethod
	} else if err != nil {
		return nil, errDamaged
	}
	defer r.Close()
	// Reading on to the end verifies the checksum. The spare room saves a copy.
	content := bytes.NewBuffer(make([]byte, 0, member.UncompressedSize64+bytes.MinRead))
	if _, err := content.ReadFrom(r); err != nil {
		return nil, errDamaged
	}
	return content.Bytes(), nil
}

// refuseDocument names the files of Microsoft Office and OpenDocument, which are zips inside.
func refuseDocument(members []*zip.File) error {
	find := func(name string) int {
		return slices.IndexFunc(members, func(m *zip.File) bool { return m.Name == name })
	}
	if i := find("mimetype"); i >= 0 && find("content.xml") >= 0 {
		const longestType = 100
		if members[i].UncompressedSize64 <= longestType {
			if mimeType, _ := unpack(members[i]); bytes.Contains(mimeType, []byte("spreadsheet")) {
				return errSheet
			}
		}
		return errDocument
	}
	switch {
	case find("xl/workbook.xml") >= 0 || find("xl/workbook.bin") >= 0:
		return errSheet
	case find("[Content_Types].xml") >= 0 || find("Index/Document.iwa") >= 0:
		return errDocument
	}
	return nil
}

// readableName decodes a name, which is code page 437 if it is not UTF-8, and makes it one printable line.
func readableName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a character
	}
	name = strings.Map(func(r rune) rune {
		switch {
		case r == '\\':
			return '/'
		case unicode.IsControl(r):
			return utf8.RuneError
		}
		return r
	}, name)
	// Each member of a nested zip repeats its name, so a long one would multiply.
	const longest = 250
	if runes := []rune(name); len(runes) > longest {
		return "…" + string(runes[len(runes)-longest:])
	}
	return strings.TrimPrefix(name, "./")
}

// isJunk also takes a folder that only its name shows to be one.
func isJunk(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if part == "__MACOSX" || len(part) > 1 && part[0] == '.' && part != ".." {
			return true
		}
	}
	base := strings.ToLower(path.Base(name))
	return name == "" || strings.HasSuffix(name, "/") || strings.HasPrefix(base, "~$") ||
		slices.Contains([]string{"thumbs.db", "ehthumbs.db", "desktop.ini", "icon\ufffd"}, base)
}
