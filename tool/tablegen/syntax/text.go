package syntax

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

// Decode turns a file's contents into the text that the parser reads: UTF-8
// with no byte order mark and with LF line ends. Bytes that are not UTF-8 stay
// as they are.
func Decode(contents string) string {
	switch {
	case strings.HasPrefix(contents, "\xff\xfe"):
		contents = decodeUTF16([]byte(contents), binary.LittleEndian)
	case strings.HasPrefix(contents, "\xfe\xff"):
		contents = decodeUTF16([]byte(contents), binary.BigEndian)
	}
	text := strings.TrimPrefix(contents, "\ufeff")
	if strings.IndexByte(text, '\r') >= 0 {
		text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	}
	return text
}

func decodeUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}
