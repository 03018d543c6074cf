package tex

import (
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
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

// character returns the symbol for a character typed as it is.
func character(t string) symbol {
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
	if s, ok := symbols()[t]; ok {
		return s
	}
	return symbol{t, ordinary}
}

// negate strikes a sign through, as one character if Unicode has one.
func negate(sign string) string { return norm.NFC.String(sign + "\u0338") }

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

var fractions = map[string]fraction{
	`\frac`: {}, `\dfrac`: {style: displayStyle}, `\cfrac`: {style: displayStyle}, `\tfrac`: {style: textStyle},
	`\binom`: {binomial: true}, `\dbinom`: {style: displayStyle, binomial: true}, `\tbinom`: {style: textStyle, binomial: true},
}

var infixFractions = map[string]fraction{`\over`: {}, `\atop`: {noRule: true}, `\choose`: {binomial: true}}

var accents = map[string]accent{
	`\hat`: {mark: "ˆ"}, `\check`: {mark: "ˇ"}, `\tilde`: {mark: "˜"}, `\breve`: {mark: "˘"},
	`\acute`: {mark: "´"}, `\grave`: {mark: "`"}, `\dot`: {mark: "˙"}, `\ddot`: {mark: "¨"}, `\mathring`: {mark: "˚"},
	`\vec`: {mark: "→"}, `\widehat`: {mark: "\u0302", wide: true}, `\widetilde`: {mark: "~", wide: true},
	`\overrightarrow`: {mark: "→", wide: true}, `\overleftarrow`: {mark: "←", wide: true},
	`\overleftrightarrow`: {mark: "↔", wide: true},
	`\overbrace`:          {mark: "⏞", wide: true, brace: true}, `\underbrace`: {mark: "⏟", wide: true, brace: true, under: true},
}

// decorations holds the style class of each command that draws lines on its argument.
var decorations = map[string]string{
	`\overline`: "tex-top", `\bar`: "tex-top", `\underline`: "tex-bottom", `\boxed`: "tex-box", `\bcancel`: "tex-bcancel", `\cancel`: "tex-cancel",
}

var classCommands = map[string]class{
	`\mathord`: ordinary, `\mathbin`: binary, `\mathrel`: relation, `\mathop`: function,
	`\mathopen`: opening, `\mathclose`: closing, `\mathpunct`: punctuation, `\mathinner`: ordinary,
}

var longArrows = map[string]string{
	`\xrightarrow`: "→", `\xleftarrow`: "←", `\xRightarrow`: "⇒", `\xLeftarrow`: "⇐", `\xleftrightarrow`: "↔", `\xmapsto`: "↦",
}

var bigSizes = map[string]string{`\big`: "1.2em", `\Big`: "1.8em", `\bigg`: "2.4em", `\Bigg`: "3em"}
