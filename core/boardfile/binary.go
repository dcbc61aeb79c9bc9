package boardfile

import (
	"bytes"
	"errors"
	"fmt"
)

const (
	sniffSize = 512
	gzipMagic = "\x1f\x8b"
)

// unreadKinds are the files that people offer and Read does not take. In a
// magic, ? stands for any byte.
var unreadKinds = []struct{ magic, name string }{
	{"\xff\xd8\xff", "a JPEG picture"},
	{"\x89PNG", "a PNG picture"},
	{"GIF8?a", "a GIF picture"},
	{"RIFF????WEBP", "a WebP picture"},
	{"BM????\x00\x00\x00\x00", "a BMP picture"},
	{"II*\x00", "a TIFF picture"},
	{"MM\x00*", "a TIFF picture"},
	{"\x00???ftyp", "a HEIC or AVIF picture or a video"},
	{"%PDF-", "a PDF document"},
	{"PK\x03\x04", "a zip archive or an Office document"},
	{"PK\x05\x06", "a zip archive"},
	{"\xd0\xcf\x11\xe0", "an Office document"},
	{`{\rtf`, "a rich text (RTF) document"},
	{gzipMagic, "a gzip file inside another"},
}

var errBinary = errors.New("this is a binary file, or text in an encoding that Tileprint does not read: " +
	"save the board as UTF-8 text")

// refuseBinary names the kind of file that starts with head, unless it may be text.
func refuseBinary(head []byte) error {
	for _, kind := range unreadKinds {
		if matches(head, kind.magic) {
			return fmt.Errorf("this is %s, which Tileprint does not read: give it a game record or a board as plain text", kind.name)
		}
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
