package notebook

// The JSON decoder checks all of its input at each call, so taking a notebook
// apart level by level with it would scan each plot a dozen times. The file is
// checked once, and these functions only find where values end.

import (
	"bytes"
	"encoding/json"
)

// elements returns the items of valid JSON, if it is an array.
func elements(raw json.RawMessage) ([]json.RawMessage, bool) { return split(raw, '[') }

// members returns the members of valid JSON, if it is an object.
func members(raw json.RawMessage) (Metadata, bool) {
	parts, ok := split(raw, '{')
	if !ok {
		return nil, false
	}
	m := make(Metadata, len(parts)/2)
	for i := 0; i < len(parts); i += 2 {
		m[unquote(parts[i])] = parts[i+1]
	}
	return m, true
}

// split returns what stands between the commas and colons of an array or object.
func split(raw json.RawMessage, bracket byte) (parts []json.RawMessage, ok bool) {
	raw = bytes.TrimSpace(raw)
	if len(raw) == 0 || raw[0] != bracket {
		return nil, false
	}
	start, depth := 1, 0
	for i := 1; i < len(raw); i++ {
		switch c := raw[i]; {
		case c == '"':
			i = stringEnd(raw, i)
		case c == '[' || c == '{':
			depth++
		case depth > 0 && (c == ']' || c == '}'):
			depth--
		case depth == 0 && (c == ',' || c == ':' || i == len(raw)-1):
			if part := bytes.TrimSpace(raw[start:i:i]); len(part) > 0 {
				parts = append(parts, part)
			}
			start = i + 1
		}
	}
	return parts, true
}

// stringEnd returns the index of the quote that closes the one at i, or len(data).
func stringEnd(data []byte, i int) int {
	for {
		n := bytes.IndexByte(data[i+1:], '"')
		if n < 0 {
			return len(data)
		}
		i += 1 + n
		escapes := 0
		for data[i-1-escapes] == '\\' {
			escapes++
		}
		if escapes%2 == 0 {
			return i
		}
	}
}

// unquote decodes a valid JSON string.
func unquote(raw json.RawMessage) string {
	if bytes.IndexByte(raw, '\\') < 0 {
		return string(raw[1 : len(raw)-1])
	}
	var s string
	_ = json.Unmarshal(raw, &s)
	return s
}

// absent reports whether a member is missing or null.
func absent(raw json.RawMessage) bool { return len(raw) == 0 || string(raw) == "null" }
