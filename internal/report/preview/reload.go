package preview

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
)

const versionHeader = "Gamebook-Version"

// reloadScript asks for the page's version again and again. A connection held
// open would be quicker, but browsers allow only six, and so six tabs.
const reloadScript = `
(async (version) => {
	for (;;) {
		await new Promise(wake => setTimeout(wake, 300));
		const reply = await fetch(location.pathname, {method: "HEAD"}).catch(() => null);
		const now = reply && reply.headers.get("` + versionHeader + `");
		if (now && now !== version) return location.reload();
	}
})(document.currentScript.dataset.version);
`

const policyStart = `<meta http-equiv="Content-Security-Policy" content="`

// withReload returns a page with the reload script, and with a policy that lets
// that script run and ask for the version, but allows nothing else that is new.
func withReload(html []byte, version string) []byte {
	script := fmt.Appendf(nil, `<script data-version="%s">%s</script>`, version, reloadScript)
	head, body, hasHead := bytes.Cut(html, []byte("</head>"))
	if !hasHead {
		return slices.Concat(html, script)
	}
	// Of two directives of one name the first counts, so these go in front.
	allow := "connect-src 'self'; "
	if !bytes.Contains(head, []byte("script-src 'unsafe-inline'")) {
		sum := sha256.Sum256([]byte(reloadScript))
		allow += "script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; "
	}
	head = bytes.Replace(head, []byte(policyStart), []byte(policyStart+allow), 1)
	return slices.Concat(head, script, []byte("</head>"), body)
}
