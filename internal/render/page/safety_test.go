package page

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/sanitize"
	"github.com/gamebook/gamebook/internal/testenv/chromium"
)

// unsafeMarkup holds markup that would run a script, load something from the page's
// own server, or spill into the next cell.
var unsafeMarkup = []string{
	`<script>window.ran=1</script><script src="/a.js"></script>`,
	`<img src="/b.png" onerror="window.ran=1"><img srcset="/c.png 1x"><picture><source srcset="/d.png"><img></picture>`,
	`<svg onload="window.ran=1"><script>window.ran=1</script><image href="/e.png"/><use href="/f.svg#a"/><rect fill="url(/g.svg#a)"/></svg>`,
	`<svg><a href="javascript:window.ran=1"><set attributeName="href" to="javascript:window.ran=1"/><text>a</text></a></svg>`,
	`<svg><foreignObject><iframe srcdoc="<script>parent.ran=1</script>"></iframe></foreignObject><filter><feImage href="/h.png"/></filter></svg>`,
	`<a href=" jAva&#9;script:window.ran=1">a</a> [b](javascript:window.ran=1) ![c](/i.png)`,
	`<details open ontoggle="window.ran=1"></details><input autofocus onfocus="window.ran=1"><form action="/j"><button>k</button></form>`,
	`<style>@import "/k.css"; p{background:url(/l.png)} p{background:image-set("/m.png" 1x)} p{background:u\72l(/n.png)}</style><p>a`,
	`<style>@font-face{font-family:x;src:url(/o.ttf)} }*{display:none} ~*,section,body{display:none} a{b:"` + "\n" + `}*{display:none}"}</style>`,
	`<p style="background:URL( '/p.png' );position:fixed;inset:0">a<table background="/q.png"><td>b`,
	`<link rel="stylesheet" href="/r.css"><base href="/s/"><object data="/t"></object><embed src="/u"><video poster="/v.png" src="/w.mp4"></video>`,
	`<math><mtext><table><mglyph><style><!--</style><img title="--&gt;&lt;img src=/x onerror=window.ran=1&gt;">`,
	`<noscript><p title="</noscript><img src=/y onerror=window.ran=1>">`,
	`</div></section></main><b><table><tr><td><select><option><!--`,
	"::: {.callout-tip #a\"><script>window.ran=1</script> title='<img src=/z onerror=window.ran=1>'}\n```{figure} /z\" onload=\"window.ran=1\n> [!x]- <b>",
	`![](data:,){width="1px;background:url(/z)"} <style>a[b=";overflow:"],p{overflow:auto}</style>`,
	`<plaintext>`, `<textarea>`, `<svg><title><table><a>`, `<div hidden><a href="`, "<h2>a\x00<a href=#b>", `<math><mi><svg><desc><li><section>`,
}

// everywhere puts markup into each place that may hold some.
func everywhere(markup string) []notebook.Cell {
	raw := notebook.Cell{Type: notebook.Raw, Source: markup, Metadata: notebook.Metadata{}.With("text/html", "format")}
	return []notebook.Cell{md(markup), raw, code(markup, prints(markup), shows("text/html", markup), shows("text/markdown", markup),
		shows("text/latex", markup), shows("image/svg+xml", markup), shows("image/svg+xml", "<svg>"+markup))}
}

func FuzzRender(f *testing.F) {
	for _, markup := range unsafeMarkup {
		f.Add(markup)
	}
	f.Add("# a $x$\n\n[b](#a) `c` \x1b[1;38;5;3md\r\x1b[A\n\n| $|$ |\n|-|\n\\begin{align}a\\end{align}")
	f.Add("---\ntitle: a\nexecute: {echo: false}\n---\n(a)=\n# b {#c}\n- ````{admonition} d\n  :class: tip\n  :::{math}\n")
	f.Add("#| fig-cap: [a, b]\n<table><tr><td rowspan=2>" + strings.Repeat("<td colspan=2>1e-05,22", 40) + "<tr><td>")
	f.Fuzz(checkSafe)
}

// TestTagSoup mixes the tags that make an HTML parser change its ways.
func TestTagSoup(t *testing.T) {
	words := strings.Fields(`<svg> </svg> <math> </math> <mi> <mtext> <mglyph> <annotation-xml> <foreignObject> </foreignObject> <desc>
		<title> </title> <table> </table> <td> <tr> <caption> <col> <a> </a> <b> </b> <p> </p> <li> <dd> <h1> </h2> <div> </div> </section>
		<form> </form> <button> <select> <template> <noscript> <object> <marquee> <nobr> <ruby> <rt> <font> <image> <img> <br> <pre> <xmp>
		<style> </style> <script> <!-- --> <![CDATA[ ]]> <g/> <details> <video> <html> <body> a{b:url(/x)} } " ' $x$ $$ \ x &lt;script&gt;`)
	random := rand.New(rand.NewPCG(1, 2))
	rounds := *soups
	if testing.Short() {
		rounds /= 5
	}
	for range rounds {
		var b strings.Builder
		for range 2 + random.IntN(14) {
			b.WriteString(words[random.IntN(len(words))])
		}
		checkSafe(t, b.String())
	}
}

var soups = flag.Int("soups", 300, "how many mixtures TestTagSoup tries")

var forbiddenElements = strings.Fields("script iframe frame frameset object embed applet canvas select textarea link meta base")

var loads = regexp.MustCompile(`(?i)url\(\s*[^#d\s]|@import|image-set\(`)

// checkSafe parses the page of some markup again, and looks for what must not be there.
func checkSafe(t *testing.T, markup string) {
	d := draw(t, Options{}, append(everywhere(markup), md("last"))...)
	sections := d.all("section")
	if last := sections[len(sections)-1]; last.Parent.Data != "main" || last.FirstChild.Data != "p" || last.FirstChild.FirstChild.Data != "last" {
		t.Fatalf("the last cell is damaged by %q:\n%s", markup, d.source())
	}
	if styles := d.all("style"); len(styles) != 1 || loads.MatchString(sanitize.Text(styles[0])) {
		t.Fatalf("unsafe styles:\n%s", d.HTML)
	}
	for n := range d.all("main")[0].Descendants() {
		if n.Type == html.ElementNode && slices.Contains(forbiddenElements, n.Data) {
			t.Fatalf("<%s> in\n%s", n.Data, d.source())
		}
		for _, a := range n.Attr {
			address := a.Key == "src" || a.Key == "href" && n.Data != "a"
			if strings.HasPrefix(a.Key, "on") || a.Key == "href" && sanitize.Scheme(a.Val) == "javascript" || a.Key == "style" && loads.MatchString(a.Val) ||
				address && !strings.HasPrefix(a.Val, "data:") && !strings.HasPrefix(a.Val, "#") {
				t.Fatalf("%s=%q in\n%s", a.Key, a.Val, d.source())
			}
		}
	}
}

// A viewer shows pages in Chromium, from a server that records all other requests.
type viewer struct {
	tab    *chromium.Tab
	server *httptest.Server

	mu       sync.Mutex
	page     []byte
	requests []string
}

func newViewer(t *testing.T) *viewer {
	v := &viewer{tab: chromium.Start(t)}
	v.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v.mu.Lock()
		defer v.mu.Unlock()
		if r.URL.Path == "/" {
			_, _ = w.Write(v.page)
		} else {
			v.requests = append(v.requests, r.URL.Path)
		}
	}))
	t.Cleanup(v.server.Close)
	return v
}

// show opens a page at a phone's width, and returns the value of a script run
// in it and what the page asked for.
func (v *viewer) show(page []byte, script string) (result string, requests []string) {
	v.mu.Lock()
	v.page, v.requests = page, nil
	v.mu.Unlock()
	v.tab.Resize(360, 700)
	v.tab.Open(v.server.URL)
	result = chromium.Eval[string](v.tab, "(async()=>{"+script+"})().then(String)")
	v.mu.Lock()
	defer v.mu.Unlock()
	return result, v.requests
}

func TestInChromium(t *testing.T) {
	v := newViewer(t)
	var cells []notebook.Cell
	for _, markup := range unsafeMarkup {
		cells = append(cells, everywhere(markup)...)
	}
	const probe = `
		for (const a of document.querySelectorAll('main a')) a.dispatchEvent(new MouseEvent('click', {cancelable: true}));
		await new Promise(done => setTimeout(done, 200));
		const last = document.querySelector('main>section:last-child>p');
		last.scrollIntoView();
		const box = last.getBoundingClientRect();
		return [window.ran, document.elementFromPoint(box.x + 5, box.y + 5) == last, last.textContent];`
	safe := draw(t, Options{}, append(cells, md("last"))...).HTML
	meta := regexp.MustCompile(`<meta http-equiv[^>]*>`)
	// Either guard is enough alone: the sanitiser, and the policy.
	for name, page := range map[string][]byte{
		"as written":  safe,
		"no policy":   meta.ReplaceAll(safe, nil),
		"policy only": []byte(strings.Replace(string(safe), "<main>", "<main>"+strings.Join(unsafeMarkup[:3], ""), 1)),
	} {
		if got, requests := v.show(page, probe); got != ",true,last" || len(requests) > 0 {
			t.Errorf("%s: got %q and requests %q", name, got, requests)
		}
	}

	// The policy of a page with a widget allows our script, and no other.
	withWidget := string(draw(t, Options{}, code("", showsWidget(oneCell.Data())), md("last")).HTML)
	withWidget = strings.Replace(withWidget, "<main>", "<main>"+strings.Join(unsafeMarkup[:3], ""), 1)
	if got, requests := v.show([]byte(withWidget), `if (!customElements.get("gamebook-widget")) return "no widget";`+probe); got != ",true,last" || len(requests) > 0 {
		t.Errorf("with a widget: got %q and requests %q", got, requests)
	}

	// The probe does see scripts and requests where they are allowed.
	trusted := draw(t, Options{Trust: true}, code("", shows("text/html", unsafeMarkup[0]+"<table><td><!--"), shows("application/javascript", `window.ran += element.className.length; "</script>"`)), md("last"))
	if got, requests := v.show(trusted.HTML, probe); got != "10,true,last" || len(requests) != 1 {
		t.Errorf("trusted: got %q and requests %q", got, requests)
	}

	long := strings.Repeat("w", 300)
	wide := draw(t, Options{IndexURL: "i"}, md("# "+long+"\n## a\n## b\n$"+strings.Repeat("x+", 80)+"1$ $$\\frac{"+long+"}2$$ `"+long+"`\n\n"+strings.Repeat("|wide", 40)+"\n"+strings.Repeat("|-", 40)),
		code(long, prints(long), shows("image/png", png64(2000)), shows("image/svg+xml", `<svg width="3000" height="90"><g/></svg>`), shows("text/latex", "$"+long+"$"),
			shows("image/svg+xml", `<svg id="plot" width="600" height="90" style="max-width:100%;--least:500px"><g/></svg>`)))
	got, _ := v.show(wide.HTML, `
		const code = document.querySelector('.gb-code pre'), seen = [code.checkVisibility()];
		for (const selector of ['.gb-code summary', '.gb-code summary', 'header input']) {
			document.querySelector(selector).click();
			seen.push(code.checkVisibility());
		}
		return [document.documentElement.scrollWidth <= 360, document.querySelector('#plot').clientWidth, seen];`)
	if got != "true,500,true,false,true,false" {
		t.Errorf("fits a phone, a plot stays legible, and code is seen before and after each click: %s", got)
	}
}

// BenchmarkRender reads and draws a notebook, and one ten and a hundred times
// its size: time and memory per copy should stay level.
func BenchmarkRender(b *testing.B) {
	plot := "<svg width='500pt' height='400pt'>" + strings.Repeat(`<path d="M10,20L30,20L30,40L10,40Z" style="fill:#E66101"/>`, 500) + "</svg>"
	cells := []notebook.Cell{md("## Rules\n\n" + strings.Repeat("A pile of $n \\le 10^{18}$ stones is *won* if $\\frac{n}{2}$ is. ", 20))}
	for range 4 {
		cells = append(cells, cells[0], code(strings.Repeat("fmt.Println(solve(77), \"stones\") // why\n", 10), prints("30\n"), shows("image/svg+xml", plot)))
	}
	for _, copies := range []int{1, 10, 100} {
		nb := notebook.New()
		for range copies {
			nb.Cells = append(nb.Cells, cells...)
		}
		data, _ := nb.Marshal()
		b.Run(fmt.Sprint("copies=", copies), func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				nb, _, err := notebook.Read("n", data)
				if err == nil {
					_, err = Render(nb, Options{})
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
