package archive

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"tileprint/core/boardfile"
)

// A member is deflated, unless raw gives a header to write as it stands.
type member struct {
	name, content string
	raw           *zip.FileHeader
}

func zipped(members ...member) string {
	var file strings.Builder
	w := zip.NewWriter(&file)
	for _, m := range members {
		var to io.Writer
		if m.raw != nil {
			header := *m.raw
			header.Name = m.name
			to, _ = w.CreateRaw(&header)
		} else {
			to, _ = w.Create(m.name)
		}
		io.WriteString(to, m.content)
	}
	w.Close()
	return file.String()
}

func file(name, content string) member { return member{name, content, nil} }

func claiming(name string, size uint64) member {
	return member{name, "abc", &zip.FileHeader{CompressedSize64: 3, UncompressedSize64: size}}
}

func listing(content string) (lines []string) {
	for f, err := range Files([]byte(content)) {
		if err != nil {
			f.Content = []byte(err.Error())
		}
		lines = append(lines, f.Name+": "+string(f.Content))
	}
	return lines
}

func TestMembersComeInOrderAndBadOnesByName(t *testing.T) {
	deep := zipped(file("c.zip", zipped(file("d", "4"))), file("e", "5"))
	got := listing(zipped(
		file("may/", ""), file("may/1.gcg", "1"), file("__MACOSX/may/._1.gcg", "x"), file("may/.DS_Store", "x"), file(`may\Thumbs.db`, "x"),
		member{"locked", "x", &zip.FileHeader{Flags: 1}}, member{"lzma", "x", &zip.FileHeader{Method: 14}},
		claiming("short", 9), claiming("long", 1), claiming("huge", 1<<40),
		file("may\\caf\x82\n", "2"), file("a.zip", zipped(file("b.zip", deep))),
		file("sheet.xlsx", zipped(file("[Content_Types].xml", ""), file("xl/workbook.xml", ""))), file("cut.zip", deep[:50]), file("last", "6")))
	want := []string{
		"may/1.gcg: 1", "locked: " + errEncrypted.Error(), "lzma: " + errMethod.Error(),
		"short: " + errDamaged.Error(), "long: " + errDamaged.Error(), "huge: " + errMember.Error(),
		"may/café\ufffd: 2", "a.zip/b.zip/c.zip: " + errDepth.Error(), "a.zip/b.zip/e: 5",
		"sheet.xlsx: " + errSheet.Error(), "cut.zip: " + errDamaged.Error(), "last: 6",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestWholeZipsAreRefusedInLittleMemory(t *testing.T) {
	var crowd []member
	for range MaxMembers + 1 {
		crowd = append(crowd, member{"a", "", &zip.FileHeader{}})
	}
	var megabyte strings.Builder
	w := gzip.NewWriter(&megabyte)
	w.Write(make([]byte, 1<<20))
	w.Close()
	large := claiming("a", MaxMemberBytes)
	for _, c := range []struct {
		zip  string
		want error
	}{
		{zipped(), errNoFiles},
		{zipped(file(".DS_Store", "x")), errNoFiles},
		{zipped(file("a", "b"))[:40], errDamaged},
		{zipped(file("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), file("content.xml", "")), errSheet},
		{zipped(file("[Content_Types].xml", ""), file("word/document.xml", "")), errDocument},
		{zipped(crowd...), errMembers},
		{zipped(large, large, large, large, large), errExpansion},
		{zipped(file("in.zip", zipped(large, large)), large, large, large), errExpansion},
		{zipped(file("a.gz", strings.Repeat(megabyte.String(), 17)), large, large, large, claiming("b", MaxMemberBytes-16<<20)), errExpansion},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := listing(c.zip)
		runtime.ReadMemStats(&after)
		if spent := int(after.TotalAlloc - before.TotalAlloc); !slices.Equal(got, []string{": " + c.want.Error()}) || spent > len(c.zip)+1<<20 {
			t.Errorf("got %q in %d bytes, want %v", got, spent, c.want)
		}
	}
}

func FuzzFiles(f *testing.F) {
	f.Add([]byte(zipped(file("a", "b"), file("c.zip", zipped(file("d", "e"))))))
	f.Fuzz(func(t *testing.T, content []byte) {
		if len(listing(string(content))) == 0 {
			t.Error("neither a file nor an error")
		}
		for range Files(content) {
			break // a walk that went on would panic
		}
	})
}

func BenchmarkThousandGames(b *testing.B) {
	game := "#player1 a Ann\n#player2 b Bo\n"
	for turn := range 26 {
		game += fmt.Sprintf(">%c: AEINRST %d%c %s +20 %d\n#note A fair play.\n", "ab"[turn%2], turn/2+1, "AE"[turn%2], "RAIN", turn*10)
	}
	content := []byte(zipped(slices.Repeat([]member{file("game.gcg", game)}, 1000)...))
	for b.Loop() {
		for f, err := range Files(content) {
			if _, readErr := boardfile.Read(bytes.NewReader(f.Content)); err != nil || readErr != nil {
				b.Fatal(err, readErr)
			}
		}
	}
}
