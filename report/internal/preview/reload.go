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

// withReload returns a page with the reload script. The page's policy, if it has
// one, is widened just enough for that script to run and ask for the version.
func withReload(html []byte, version string) []byte {
	script := fmt.Appendf(nil, `<script data-version="%s">%s</script>`, version, reloadScript)
	head, body, hasHead := bytes.Cut(html, []byte("</head>"))
	if !hasHead {
		return slices.Concat(html, script)
	}
	sum := sha256.Sum256([]byte(reloadScript))
	allow := "connect-src 'self'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; "
	head = bytes.Replace(head, []byte(policyStart), []byte(policyStart+allow), 1)
	return slices.Concat(head, script, []byte("</head>"), body)
}
