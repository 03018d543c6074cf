package sanitize

import (
	"encoding/xml"
	"errors"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

var inPage = Options{Scope: "s", UniqueID: func(id string) string { return id + "-1" }}

func clean(t *testing.T, source string, opt Options) Result {
	t.Helper()
	root, ok := Parse(source)
	if !ok {
		t.Fatalf("cannot parse %q", source)
	}
	return Clean(root, opt)
}

var markupCases = []struct {
	source, want string
	removed      []Removal
}{
	{`<p class=a title='"<'>b &amp; <b>c`, `<p class="a" title="&#34;&lt;">b &amp; <b>c</b></p>`, nil},
	{`</div></section>a<!-- b --><blink>c</blink><template>d</template>`, `ac`, nil},
	{`<main><nav>a</nav></main>`, `<div><div>a</div></div>`, nil},
	{"<xmp>\n<b></xmp>", "<pre>\n\n&lt;b&gt;</pre>", nil},
	{`<script>a()</script><p onclick="b()" data-c="d" data-e:f="g">`, `<p data-c="d"></p>`, []Removal{{Script, ""}, {Script, ""}}},
	{`<iframe src="/a"></iframe><link href="/b">`, ``, []Removal{{Element, "iframe"}, {File, "/a"}, {File, "/b"}}},
	{`<input type=checkbox checked name=a><input>`, `<input type="checkbox" disabled="" checked=""/>`, []Removal{{Element, "input"}}},
	{`<audio autoplay><source src="data:audio/wav,a"></audio><video src="/b"></video>`, `<audio controls="" src="data:audio/wav,a"></audio>`, []Removal{{File, "/b"}}},
	{`<a href=" HTTPS://example.invalid ">a</a><a href="b/c:d">e</a>`, `<a href="HTTPS://example.invalid">a</a><a href="b/c:d">e</a>`, nil},
	{`<a href=" jAva&#9;script:a()">b</a><a href="data:text/html,c">d</a>`, `<a>b</a><a>d</a>`, []Removal{{Script, ""}, {Link, "data"}}},
	{`<a name=a></a><svg><g id=b fill="url('#b')"/><use xlink:href="#b" href="/c"/></svg>`, `<a id="a-1"></a><svg><g id="b-1" fill="url(#b-1)"/><use href="#b-1"/></svg>`, nil},
	{`<svg xml:space=preserve><use href="/a#b"/><set attributeName=href to=c /><blink><g/></blink></svg>`, `<svg xml:space="preserve"><use/></svg>`, []Removal{{File, "/a#b"}}},
	{`<math href="/a"><mi>x</mi><annotation-xml><mi>y`, `<math><mi>x</mi></math>`, nil},
}

func TestMarkup(t *testing.T) {
	for _, c := range markupCases {
		result := clean(t, c.source, inPage)
		if got := Render(result.Root); got != c.want || !slices.Equal(result.Removed, c.removed) {
			t.Errorf("%s\n got %s, removed %v\nwant %s, removed %v", c.source, got, result.Removed, c.want, c.removed)
		}
	}
}

func TestImagesAreLeftToTheCaller(t *testing.T) {
	result := clean(t, `<img src=" /a.png " srcset="/b.png" alt=c><svg><image href="/d.png" x=1 /></svg>`, inPage)
	if got, want := Render(result.Root), `<img alt="c" src=""/><svg><image href="" x="1"/></svg>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	want := []Image{{result.Root.FirstChild, "/a.png"}, {result.Root.LastChild.FirstChild, "/d.png"}}
	if !slices.Equal(result.Images, want) {
		t.Errorf("got %v, want %v", result.Images, want)
	}
}

var styleCases = map[string]string{
	"a > b, #i:not(.c, .d) { color : rgb(1,\n 2, 3) !important; --x: 1 }": ".s a > b,.s #i-1:not(.c, .d){color:rgb(1, 2, 3) !important;--x:1}",
	`a{content:"b;c/*"} /* } */ d{e:f /* ; */ g}`:                         `.s a{content:"b;c/*"}.s d{e:f g}`,
	`@media (min-width:1px){a{b:c}} @media (prefers-color-scheme:dark){}`: `@media (min-width:1px){.s a{b:c}}`,
	`@import "/a"; @font-face{src:url(/b)} @keyframes c{to{d:e}} f{g:h}`:  `.s f{g:h}`,
	`a{b:url( "#i" );c:URL(data:image/png;base64,AA==)}`:                  `.s a{b:url(#i-1);c:url(data:image/png;base64,AA==)}`,
	`a{b:url(/c);d:url("data:image/svg+xml;base64,AA");e:url("#f)g")}`:    `.s a{}`,
	`a{b:image-set("/c" 1x);d:u\72l(/e);f:\75rl(#g);h:expression(i)}`:     `.s a{}`,
	`a{b:url/**/(c);d:ur/**/l(e);f:u+fade(g)}`:                            `.s a{b:url (c)}`,
	`a{position:FIXED;position:absolute}`:                                 `.s a{position:absolute}`,
	`~ a, + b, c{d:e}`:                                                    `.s c{d:e}`,
	`a{b:c(]} d{e:f}`:                                                     `.s a{}.s d{e:f}`,
	`a{b:"c`:                                                              `.s a{}`,
	`a{b:"<c>"} [d="e{f:g}`:                                               `.s a{}`,
}

func TestStyleSheets(t *testing.T) {
	for source, want := range styleCases {
		sheet := clean(t, "<style>"+source+"</style><p id=i>", inPage).Root.FirstChild
		if got := strings.ReplaceAll(Text(sheet), "\n", ""); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestTrust(t *testing.T) {
	opt := inPage
	opt.Trust, opt.KeepIDs = true, true
	result := clean(t, `<base href="/a"><p id=b onclick="c()"><script>1 < 2</script><svg id=d style="fill:url(/e)"></svg><plaintext>f`, opt)
	want := `<p id="b" onclick="c()"><script>1 < 2</script><svg id="d-1"></svg></p><pre>f</pre>`
	if got := Render(result.Root); got != want || !result.Unchecked {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestParseRefusesHugeTrees(t *testing.T) {
	var unclosed strings.Builder
	for i := range 400 {
		unclosed.WriteString("<B id=" + strings.Repeat("a", i) + ">")
	}
	for _, source := range []string{strings.Repeat("<div>", 600), "<p>" + unclosed.String() + strings.Repeat("<p>x", 10_000)} {
		if _, ok := Parse(source); ok {
			t.Errorf("%.20s… is parsed", source)
		}
	}
}

func FuzzClean(f *testing.F) {
	for _, c := range markupCases {
		f.Add(c.source)
	}
	for css := range styleCases {
		f.Add("<style>" + css + "</style><svg><g fill='" + css + "' style='" + css + "'>")
	}
	f.Fuzz(checkSafe)
}

// TestStyleSoup mixes the pieces at which a reader of CSS may lose its place.
func TestStyleSoup(t *testing.T) {
	pieces := append(strings.Fields(`a b: c{d: { } ; , ( ) [ ] " ' \ /* */ / * url( URL( u+a rl( calc( image-set( #e /f @import @media -- <!-- -->
		data:image/png;base64, + ~ &lt;`), " ", "\n", "@media g{")
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		css := "a{b:"[:4*random.IntN(2)]
		for range 2 + random.IntN(10) {
			css += pieces[random.IntN(len(pieces))]
		}
		checkSafe(t, "<style>"+css+`</style><p style="`+Escape(css)+`">`)
	}
}

// checkSafe reads sanitised markup again as a browser would, and looks for what
// must not be there. It does not use the allowlist, nor the lexer of CSS.
func checkSafe(t *testing.T, source string) {
	root, ok := Parse(source)
	if !ok {
		return
	}
	written := Render(Clean(root, inPage).Root)
	if err := checkXML(written); err != nil && !strings.ContainsFunc(source, notInXML) && !strings.Contains(source, "&#") {
		t.Fatalf("%q gives %q: %v", source, written, err)
	}
	page, err := html.Parse(strings.NewReader("<main><section>" + written + "</section><footer id=end></footer></main>"))
	if err != nil {
		return // it is nested to the parser's limit
	}
	for n := range page.Descendants() {
		if n.Type != html.ElementNode {
			continue
		}
		safe := !slices.Contains(strings.Fields("script iframe object embed link meta base form textarea feImage"), n.Data)
		safe = safe && (Attribute(n, "id") != "end" || n.Parent.Data == "main")
		for _, a := range n.Attr {
			loads := a.Key == "src" || a.Key == "srcset" || a.Key == "href" && n.Data != "a"
			safe = safe && !strings.HasPrefix(a.Key, "on") && (a.Key != "href" || !runsScript.MatchString(a.Val))
			safe = safe && (!loads || inline.MatchString(a.Val)) && (a.Key != "style" || isSafeCSS("x{"+a.Val+"}", ""))
		}
		if !safe {
			t.Fatalf("%q gives an unsafe <%s> in %q", source, n.Data, written)
		}
	}
	root, _ = Parse(source)
	for n := range Clean(root, inPage).Root.Descendants() {
		if n.Type == html.ElementNode && n.Data == "style" && !isSafeCSS(Text(n), ".s ") {
			t.Fatalf("%q gives the unsafe sheet %q", source, Text(n))
		}
	}
}

var (
	runsScript = regexp.MustCompile(`(?i)^[\x00- ]*(javascript|data):`)
	inline     = regexp.MustCompile(`^($|#|data:(audio|video)/)`)
	cssString  = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`)
	cssLoad    = regexp.MustCompile(`(?i)[^-\w#\x80-\x{10ffff}](url\([^#d]|image-set\()`)
	cssTrick   = regexp.MustCompile(`@import|/\*|["'\\<]`)
	cssRule    = regexp.MustCompile(`([^{}]*)(\{[^{}]*\})\n?`)
	emptyMedia = regexp.MustCompile(`^@media [^{}]*$`)
)

// isSafeCSS reports whether a sheet loads nothing, and consists of closed rules
// that each begin with the scope.
func isSafeCSS(sheet, scope string) bool {
	sheet = cssString.ReplaceAllString(sheet, " ")
	if cssTrick.MatchString(sheet) || strings.Count(sheet, "(") != strings.Count(sheet, ")") {
		return false
	}
	for sheet != "" {
		rule := cssRule.FindStringSubmatchIndex(sheet)
		if rule == nil {
			return false
		}
		head, body := sheet[rule[2]:rule[3]], sheet[rule[4]:rule[5]]
		if cssLoad.MatchString(body) || !strings.HasPrefix(head, scope) && !emptyMedia.MatchString(head) {
			return false
		}
		sheet = sheet[:rule[0]] + sheet[rule[1]:]
	}
	return true
}

func notInXML(r rune) bool { return r < ' ' && r != '\n' || r >= 0xfffd }

func checkXML(markup string) error {
	decoder := xml.NewDecoder(strings.NewReader("<x>" + markup + "</x>"))
	for {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
