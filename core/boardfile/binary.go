package boardfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
)

const (
	sniffSize = 512
	gzipMagic = "\x1f\x8b"
)

// A kind of file is known by how it starts. In a magic, ? stands for any byte.
type kind struct{ magic, name string }

var pictureKinds = []kind{
	{"\xff\xd8\xff", "JPEG"},
	{"\x89PNG", "PNG"},
	{"GIF8?a", "GIF"},
	{"RIFF????WEBP", "WebP"},
	{"BM????\x00\x00\x00\x00", "BMP"},
	{"II*\x00", "TIFF"},
	{"MM\x00*", "TIFF"},
	{"\x00???ftyphe", "HEIC"},
	{"\x00???ftypm?f", "HEIC"},
	{"\x00???ftypavi", "AVIF"},
	{"\xff\x0a", "JPEG XL"},
	{"\x00\x00\x00\x0cJXL ", "JPEG XL"},
}

// unreadKinds are the other files that people offer and Read does not take.
var unreadKinds = []kind{
	{"\x00???ftyp", "a video"},
	{"7z\xbc\xaf", "a 7z archive"},
	{"Rar!\x1a", "a RAR archive"},
	{strings.Repeat("?", 257) + "ustar", "a tar archive"},
	{"%PDF-", "a PDF document"},
	{"PK\x03\x04", "a zip archive or an Office document"},
	{"PK\x05\x06", "a zip archive"},
	{"\xd0\xcf\x11\xe0", "an Office document"},
	{`{\rtf`, "a rich text (RTF) document"},
	{gzipMagic, "a gzip file inside another"},
}

var errBinary = errors.New("this is a binary file, or text in an encoding that Tileprint does not read: " +
	"save the board as UTF-8 text")

// IsPicture reports whether a file that starts with head, of 16 bytes or more,
// is a picture that a browser might decode.
func IsPicture(head []byte) bool { return PictureFormat(head) != "" }

// PictureFormat names such a picture's format, as "JPEG" or "PNG". It is "" for any other file.
func PictureFormat(head []byte) string { return nameOf(head, pictureKinds) }

func nameOf(head []byte, kinds []kind) string {
	for _, k := range kinds {
		if matches(head, k.magic) {
			return k.name
		}
	}
	return ""
}

// refuseBinary names the kind of file that starts with head, unless it may be text.
func refuseBinary(head []byte) error {
	name := nameOf(head, unreadKinds)
	if format := PictureFormat(head); format != "" {
		name = strings.Replace("a "+format+" picture", "a A", "an A", 1)
	}
	if name != "" {
		return fmt.Errorf("this is %s, which Tileprint does not read here: give it a game record or a board as plain text", name)
	}
	if utf16 := matches(head, "\xff\xfe") || matches(head, "\xfe\xff"); !utf16 && bytes.IndexByte(head, 0) >= 0 {
		return errBinary
	}
	return nil
}

func matches(head []byte, magic string) bool {
	for i := range len(magic) {
		if i >= len(head) || magic[i] != '?' && magic[i] != head[i] {
			return false
		}
	}
	return true
}
