package tex

import (
	"cmp"
	"strings"
	"sync"
)

// A symbol is a character with its class.
type symbol struct {
	text  string
	class class
}

// symbolNames lists, for each class, commands and the characters they stand for.
var symbolNames = map[class]string{
	ordinary: `alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι
		kappa κ varkappa ϰ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς
		tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ
		Upsilon Υ Phi Φ Psi Ψ Omega Ω varGamma 𝛤 varDelta 𝛥 varTheta 𝛩 varLambda 𝛬 varPi 𝛱 varSigma 𝛴
		varPhi 𝛷 varPsi 𝛹 varOmega 𝛺 infty ∞ partial ∂ nabla ∇ emptyset ∅ varnothing ∅ forall ∀ exists ∃
		nexists ∄ neg ¬ lnot ¬ top ⊤ bot ⊥ angle ∠ measuredangle ∡ triangle △ square □ Box □ blacksquare ■
		qed ∎ Diamond ◇ lozenge ◊ bigstar ★ checkmark ✓ aleph ℵ beth ℶ hbar ℏ ell ℓ wp ℘ Re ℜ Im ℑ imath ı
		jmath ȷ prime ′ degree ° complement ∁ ldots … dots … dotsc … dotso … cdots ⋯ dotsb ⋯ dotsm ⋯ ddots ⋱
		clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠ flat ♭ sharp ♯ natural ♮ S § P ¶ pounds £ surd √
		vert | Vert ‖ | ‖ backslash \ textbackslash \ # # % % & & $ $ _ _`,
	binary: `pm ± mp ∓ times × div ÷ cdot ⋅ cdotp ⋅ centerdot ⋅ ast ∗ star ⋆ circ ∘ bullet ∙ oplus ⊕ ominus ⊖
		otimes ⊗ oslash ⊘ odot ⊙ cap ∩ cup ∪ sqcap ⊓ sqcup ⊔ uplus ⊎ vee ∨ lor ∨ wedge ∧ land ∧ veebar ⊻
		setminus ∖ smallsetminus ∖ diamond ⋄ bigtriangleup △ bigtriangledown ▽ triangleleft ◁ triangleright ▷
		dagger † ddagger ‡ wr ≀ amalg ⨿ boxplus ⊞ boxtimes ⊠ ltimes ⋉ rtimes ⋊ dotplus ∔ bigcirc ◯ intercal ⊺`,
	relation: `le ≤ leq ≤ ge ≥ geq ≥ leqslant ⩽ geqslant ⩾ leqq ≦ geqq ≧ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ equiv ≡
		approx ≈ sim ∼ simeq ≃ cong ≅ asymp ≍ propto ∝ doteq ≐ triangleq ≜ coloneqq ≔ lesssim ≲ gtrsim ≳
		lessgtr ≶ prec ≺ succ ≻ preceq ⪯ succeq ⪰ in ∈ notin ∉ ni ∋ subset ⊂ supset ⊃ subseteq ⊆ supseteq ⊇
		subsetneq ⊊ supsetneq ⊋ nsubseteq ⊈ nsupseteq ⊉ sqsubseteq ⊑ sqsupseteq ⊒ mid ∣ nmid ∤ vdots ⋮
		parallel ∥ nparallel ∦ perp ⟂ vdash ⊢ dashv ⊣ models ⊨ vDash ⊨ nless ≮ ngtr ≯ nleq ≰ ngeq ≱ nsim ≁
		ncong ≇ bowtie ⋈ smile ⌣ frown ⌢ therefore ∴ because ∵ to → rightarrow → gets ← leftarrow ←
		leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ longrightarrow ⟶ longleftarrow ⟵
		longleftrightarrow ⟷ Longrightarrow ⟹ Longleftarrow ⟸ Longleftrightarrow ⟺ implies ⟹ impliedby ⟸ iff ⟺
		mapsto ↦ longmapsto ⟼ uparrow ↑ downarrow ↓ updownarrow ↕ Uparrow ⇑ Downarrow ⇓ nearrow ↗ searrow ↘
		swarrow ↙ nwarrow ↖ hookrightarrow ↪ hookleftarrow ↩ twoheadrightarrow ↠ rightsquigarrow ⇝ leadsto ⇝
		nrightarrow ↛ nleftarrow ↚ nRightarrow ⇏ nLeftrightarrow ⇎ rightleftharpoons ⇌ rightleftarrows ⇄
		rightrightarrows ⇉ rightharpoonup ⇀ leftharpoonup ↼`,
	opening:     `{ { lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖ llbracket ⟦`,
	closing:     `} } rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖ rrbracket ⟧`,
	punctuation: `colon :`,
	largeOperator: `sum ∑ prod ∏ coprod ∐ int ∫ iint ∬ iiint ∭ oint ∮ bigcup ⋃ bigcap ⋂ bigsqcup ⨆ bigvee ⋁
		bigwedge ⋀ bigoplus ⨁ bigotimes ⨂ bigodot ⨀ biguplus ⨄`,
}

// symbols maps each command of symbolNames, and each character beyond ASCII
// that one stands for, to its symbol.
var symbols = sync.OnceValue(func() map[string]symbol {
	m := make(map[string]symbol, 700)
	for c := largeOperator; c >= ordinary; c-- { // in this order, so that a character of two classes is ordinary
		words := strings.Fields(symbolNames[c])
		for i := 0; i < len(words); i += 2 {
			s := symbol{words[i+1], c}
			m[`\`+words[i]] = s
			if len(s.text) > 1 {
				m[s.text] = s
			}
		}
	}
	return m
})

// symbolOf returns the symbol for a character, or for a command that names one.
func symbolOf(t string) symbol {
	switch t {
	case "-", "−", "–":
		return symbol{"−", binary}
	case "*":
		return symbol{"∗", binary}
	case "+", "·":
		return symbol{t, binary}
	case "=", "<", ">", ":":
		return symbol{t, relation}
	case "(", "[", "{":
		return symbol{t, opening}
	case ")", "]", "}", "!":
		return symbol{t, closing}
	case ",", ";":
		return symbol{t, punctuation}
	case "~":
		return symbol{"\u00a0", ordinary}
	}
	return cmp.Or(symbols()[t], symbol{t, ordinary})
}

const controlSpace = `\ `

// spaces holds widths in ems.
var spaces = map[string]float64{
	`\,`: 0.167, `\thinspace`: 0.167, `\:`: 0.222, `\>`: 0.222, `\medspace`: 0.222, `\;`: 0.278, `\thickspace`: 0.278,
	controlSpace: 0.333, `\space`: 0.333, `\enspace`: 0.5, `\quad`: 1, `\qquad`: 2, `\!`: -0.167,
}

// functions tells of each named function whether its subscript goes beneath it.
var functions = map[string]bool{
	`\sin`: false, `\cos`: false, `\tan`: false, `\cot`: false, `\sec`: false, `\csc`: false,
	`\arcsin`: false, `\arccos`: false, `\arctan`: false, `\sinh`: false, `\cosh`: false, `\tanh`: false, `\coth`: false,
	`\tg`: false, `\ctg`: false, `\arctg`: false, `\arcctg`: false, `\sh`: false, `\ch`: false, `\th`: false, `\cosec`: false,
	`\log`: false, `\ln`: false, `\lg`: false, `\exp`: false, `\arg`: false, `\deg`: false, `\dim`: false,
	`\hom`: false, `\ker`: false, `\sgn`: false, `\lcm`: false, `\mex`: false,
	`\lim`: true, `\max`: true, `\min`: true, `\sup`: true, `\inf`: true, `\det`: true, `\gcd`: true, `\Pr`: true,
}

// shorthands are commands that stand for other TeX. Each uses each argument once.
var shorthands = map[string]string{
	`\pmod`: `\mkern8mu(\mathrm{mod}\mkern6mu#1)`, `\pod`: `\mkern8mu(#1)`, `\mod`: `\mkern12mu\mathrm{mod}\mkern6mu`,
	`\limsup`: `\operatorname*{lim\,sup}`, `\liminf`: `\operatorname*{lim\,inf}`,
	`\argmax`: `\operatorname*{arg\,max}`, `\argmin`: `\operatorname*{arg\,min}`,
	`\N`: `\mathbb{N}`, `\Z`: `\mathbb{Z}`, `\Q`: `\mathbb{Q}`, `\R`: `\mathbb{R}`, `\C`: `\mathbb{C}`,
	`\bra`: `\langle#1|`, `\ket`: `|#1\rangle`, `\braket`: `\langle#1\rangle`, `\ensuremath`: `{#1}`, `\mathclap`: `{#1}`,
	`\cr`: `\\`, `\newline`: `\\`, `\hdashline`: `\hline`, `\TeX`: `\text{TeX}`, `\LaTeX`: `\text{LaTeX}`,
}

const (
	displayStyle = ` displaystyle="true" scriptlevel="0"`
	textStyle    = ` displaystyle="false" scriptlevel="0"`
)

// styles holds the attributes that each switch gives to the rest of its group.
var styles = map[string]string{
	`\displaystyle`: displayStyle, `\textstyle`: textStyle,
	`\scriptstyle`: ` displaystyle="false" scriptlevel="1"`, `\scriptscriptstyle`: ` displaystyle="false" scriptlevel="2"`,
	`\tiny`: ` mathsize="50%"`, `\scriptsize`: ` mathsize="70%"`, `\footnotesize`: ` mathsize="80%"`,
	`\small`: ` mathsize="90%"`, `\normalsize`: ``, `\large`: ` mathsize="120%"`, `\Large`: ` mathsize="144%"`,
	`\LARGE`: ` mathsize="173%"`, `\huge`: ` mathsize="207%"`, `\Huge`: ` mathsize="249%"`,
}

// The MathML of one thing over another.
var (
	fraction = element("mfrac", "", "%s%s")
	stack    = element("mfrac", ` linethickness="0"`, "%s%s")
	binomial = fence("(", stack, ")")
)

var infixFractions = map[string]string{`\over`: fraction, `\atop`: stack, `\choose`: binomial}

// templates holds the commands that only put their arguments into MathML, each in place of a %s.
var templates = map[string]atom{
	`\frac`: {mathML: fraction}, `\binom`: {mathML: binomial}, `\cfrac`: node("mstyle", displayStyle, fraction),
	`\dfrac`: node("mstyle", displayStyle, fraction), `\dbinom`: node("mstyle", displayStyle, binomial),
	`\tfrac`: node("mstyle", textStyle, fraction), `\tbinom`: node("mstyle", textStyle, binomial),

	`\hat`: accent("ˆ"), `\check`: accent("ˇ"), `\tilde`: accent("˜"), `\breve`: accent("˘"), `\acute`: accent("´"),
	`\grave`: accent("`"), `\dot`: accent("˙"), `\ddot`: accent("¨"), `\mathring`: accent("˚"), `\vec`: accent("→"),
	`\widehat`: wideAccent("\u0302"), `\widetilde`: wideAccent("~"),
	`\overrightarrow`: wideAccent("→"), `\overleftarrow`: wideAccent("←"), `\overleftrightarrow`: wideAccent("↔"),
	`\overbrace`:  {mathML: `<mover accent="true">%s<mo stretchy="true">⏞</mo></mover>`, limits: true},
	`\underbrace`: {mathML: `<munder accentunder="true">%s<mo stretchy="true">⏟</mo></munder>`, limits: true},

	`\overline`: lined("tex-top"), `\bar`: lined("tex-top"), `\underline`: lined("tex-bottom"),
	`\boxed`: lined("tex-box"), `\bcancel`: lined("tex-bcancel"), `\cancel`: lined("tex-cancel"),

	`\phantom`:  node("mphantom", "", "%s"),
	`\hphantom`: node("mpadded", ` height="0" depth="0"`, "<mphantom>%s</mphantom>"),
	`\vphantom`: node("mpadded", ` width="0"`, "<mphantom>%s</mphantom>"),
	`\bmod`:     {mathML: element("mo", relationSpace, "mod"), class: binary},
}

func accent(mark string) atom {
	return node("mover", ` accent="true"`, "%s", element("mo", ` stretchy="false"`+when(mark == "→", ` class="tex-vec"`), mark))
}

func wideAccent(mark string) atom {
	return node("mover", ` accent="true"`, "%s", element("mo", ` stretchy="true"`, mark))
}

// lined returns a template whose style class draws lines on its argument.
func lined(style string) atom { return node("mrow", classAttribute(style), "%s") }

var classCommands = map[string]class{
	`\mathord`: ordinary, `\mathbin`: binary, `\mathrel`: relation, `\mathop`: function,
	`\mathopen`: opening, `\mathclose`: closing, `\mathpunct`: punctuation, `\mathinner`: ordinary,
}

var longArrows = map[string]string{
	`\xrightarrow`: "→", `\xleftarrow`: "←", `\xRightarrow`: "⇒", `\xLeftarrow`: "⇐", `\xleftrightarrow`: "↔", `\xmapsto`: "↦",
}

var bigSizes = map[string]string{`\big`: "1.2em", `\Big`: "1.8em", `\bigg`: "2.4em", `\Bigg`: "3em"}
