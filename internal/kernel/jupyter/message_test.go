package jupyter

import (
	"testing"
)

func TestSignature(t *testing.T) {
	// RFC 4231, test case 2.
	const want = "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"
	if got := sign("Jefe", [][]byte{[]byte("what do ya "), []byte("want for nothing?")}); string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDecode(t *testing.T) {
	header, _ := newHeader("session", "stream")
	frames := encode("key", [][]byte{[]byte("topic")}, header, nil, []byte(`{"name":"stdout","text":"я","data":5}`))
	if m, err := decode("key", frames); err != nil || m.Type != "stream" || m.Content.Text != "я" {
		t.Errorf("got %+v, %v", m, err)
	}
	if _, err := decode("other key", frames); err == nil {
		t.Error("a wrong signature passed")
	}
	for n := range frames {
		if _, err := decode("key", frames[:n]); err == nil {
			t.Errorf("the first %d frames passed for a message", n)
		}
	}
}
