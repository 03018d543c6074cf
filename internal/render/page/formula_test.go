package page

import (
	"strings"
	"testing"
)

func TestFormulasTooWideForPaperAreTold(t *testing.T) {
	number := strings.Repeat("7", 191)
	for source, warns := range map[string]bool{
		`$$\matrix{` + strings.Repeat("10&", 100) + `}$$`: true,
		"|n|\n|-|\n|$" + number + "$|":                    true,
		"$" + number[:140] + "$":                          false,
		"$$" + strings.Repeat("10,", 500) + "$$":          false,
	} {
		got := strings.Join(draw(t, Options{}, md(source)).warnings, "\n")
		if strings.Contains(got, "too wide to be read on paper") != warns {
			t.Errorf("%.30s: warnings %q", source, got)
		}
	}
}

func TestAFormulaThatWrapsDoesNotShrinkItsTable(t *testing.T) {
	got := draw(t, Options{}, md("|n|\n|-|\n|$"+strings.Repeat("10+", 100)+"1$|"))
	if strings.Contains(got.source(), `style="--zoom:`) {
		t.Error("the table is zoomed")
	}
}

func TestABadReferenceLeavesItsEquationNumbered(t *testing.T) {
	got := draw(t, Options{}, md("$$a=\\ref{z}$$ {#eq-a}\n\n$$b$$ (eq2)\n\n@eq-a, {eq}`eq2`"))
	got.wantWarning(t, `no formula has \label{z}`)
	wantIn(t, strings.ReplaceAll(got.text(), " ", ""), "a=?(1)b(2)(1),(2)")
}

func TestBarsStandApart(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	page := draw(t, Options{}, md(`$\bar A\bar B$ $\overline{A}\overline{B}$ $\underline1\underline2$`)).HTML
	got, _ := newViewer(t).show(page, `return [...document.querySelectorAll('math')].map(math => {
		const [a, b] = [...math.querySelectorAll('.tex-top,.tex-bottom')].map(bar => bar.getBoundingClientRect());
		return b.left - a.right > 2;
	})`)
	if got != "true,true,true" {
		t.Errorf("gaps between the bars: %s", got)
	}
}
