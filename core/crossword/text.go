package crossword

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"io"
	"strconv"

	"github.com/klauspost/compress/flate"
)

const (
	textVersion = 1
	// maxPacked is more than the packed size of any puzzle that passes Check.
	maxPacked = 4 << 20
)

// ErrNewer is the error for a puzzle that a later release of Tileprint wrote.
var ErrNewer = errors.New("this puzzle was made by a newer version of Tileprint")

var errDamaged = errors.New("this puzzle is cut short or damaged")

// MarshalText returns the whole puzzle as URL-safe text, for links and saves: a
// version, a full stop, and base64url of the packed puzzle's CRC-32 and then its
// deflated bytes. It fails if Check does. Equal puzzles may give different text
// in different releases, so compare them by ID.
func (p *Puzzle) MarshalText() ([]byte, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	packed := p.pack()
	body := bytes.NewBuffer(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(packed)))
	// A flate.Writer would allocate a megabyte, and link every level's encoder into the page.
	if err := flate.StatelessDeflate(body, packed, true, nil); err != nil {
		return nil, err
	}
	return base64.RawURLEncoding.AppendEncode(fmt.Appendf(nil, "%d.", textVersion), body.Bytes()), nil
}

// UnmarshalText is the inverse of MarshalText. It gives a puzzle that passes
// Check, or an error and no change.
func (p *Puzzle) UnmarshalText(text []byte) error {
	head, tail, found := bytes.Cut(bytes.TrimSpace(text), []byte("."))
	version, err := strconv.Atoi(string(head))
	if !found || err != nil || version < 1 {
		return errDamaged
	}
	if version > textVersion {
		return ErrNewer
	}
	if len(tail) > 2*maxPacked {
		return errDamaged
	}
	body, err := base64.RawURLEncoding.AppendDecode(nil, tail)
	if err != nil || len(body) < crc32.Size {
		return errDamaged
	}
	packed, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(body[crc32.Size:])), maxPacked))
	if err != nil || crc32.ChecksumIEEE(packed) != binary.BigEndian.Uint32(body) {
		return errDamaged
	}
	read, ok := unpack(packed)
	if !ok {
		return errDamaged
	}
	if err := read.Check(); err != nil {
		return err
	}
	*p = *read
	return nil
}

// ID returns a 64-bit hash of the whole puzzle, as 16 hexadecimal digits. It is
// the key of saved progress, so it is the same in every release. The puzzle must pass Check.
func (p *Puzzle) ID() string {
	hash := fnv.New64a()
	hash.Write(p.pack())
	return fmt.Sprintf("%016x", hash.Sum64())
}
