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

// symbolNames lists, for each class, commands and the characters they stand for. Where Latin
// Modern Math would leave a blank, as for \subsetneqq, it has another character of the same meaning.
var symbolNames = [...]string{
	ordinary: `alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ
		varkappa ϰ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ
		phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ
		Omega Ω varGamma 𝛤 varDelta 𝛥 varTheta 𝛩 varLambda 𝛬 varPi 𝛱 varSigma 𝛴 varPhi 𝛷 varPsi 𝛹 varOmega 𝛺 infty ∞
		partial ∂ nabla ∇ emptyset ∅ varnothing ∅ forall ∀ exists ∃ nexists ∄ neg ¬ lnot ¬ top ⊤ bot ⊥ angle ∠
		measuredangle ∡ triangle △ square □ Box □ blacksquare ■ qed ∎ Diamond ◇ lozenge ◊ bigstar ★ checkmark ✓
		aleph ℵ beth ℶ hbar ℏ ell ℓ wp ℘ Re ℜ Im ℑ imath ı jmath ȷ prime ′ degree ° complement ∁ ldots … dots …
		dotsc … dotso … cdots ⋯ dotsb ⋯ dotsm ⋯ ddots ⋱ clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠ flat ♭
		sharp ♯ natural ♮ S § P ¶ pounds £ surd √ vert | Vert ‖ | ‖ backslash \ textbackslash \ # # % % & & $ $ _ _
		arrowvert | Arrowvert ‖ bracevert | dotsi ⋯ And & digamma ϝ varXi 𝛯 varUpsilon 𝛶 gimel ℷ daleth ℸ
		backprime ‵ hslash ℏ blacktriangle ▲ triangledown ▽ blacktriangledown ▼ blacklozenge ⧫
		sphericalangle ∢ mho ℧ eth ð Finv Ⅎ diagup ╱ Game ⅁ diagdown ╲ Bbbk 𝕜 yen ¥ circledR ® maltese ✠ celsius ℃
		ohm Ω micro µ perthousand ‰ textdegree ° textasciitilde ~ textasciicircum ^ textunderscore _ textless <
		textgreater > textbar | textendash – textemdash — copyright © dag † ddag ‡`,
	binary: `pm ± mp ∓ times × div ÷ cdot ⋅ centerdot ⋅ ast ∗ star ⋆ circ ∘ bullet ∙ oplus ⊕ ominus ⊖ otimes ⊗
		oslash ⊘ odot ⊙ cap ∩ cup ∪ sqcap ⊓ sqcup ⊔ uplus ⊎ vee ∨ lor ∨ wedge ∧ land ∧ veebar ⊻ setminus ∖
		smallsetminus ∖ diamond ⋄ bigtriangleup △ bigtriangledown ▽ triangleleft ◁ triangleright ▷ dagger †
		ddagger ‡ wr ≀ amalg ⨿ boxplus ⊞ boxtimes ⊠ ltimes ⋉ rtimes ⋊ dotplus ∔ bigcirc ◯ intercal ⊺ divsymbol ÷
		notChar / Cap ⋒ doublecap ⋒ leftthreetimes ⋋ Cup ⋓ doublecup ⋓ rightthreetimes ⋌ barwedge ⊼ curlywedge ⋏
		curlyvee ⋎ boxminus ⊟ circleddash ⊝ circledast ⊛ boxdot ⊡ circledcirc ⊚ divideontimes ⋇
		blacktriangleleft ◀ blacktriangleright ▶ vartriangle △`,
	relation: `le ≤ leq ≤ ge ≥ geq ≥ leqslant ⩽ geqslant ⩾ leqq ≦ geqq ≧ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ equiv ≡
		approx ≈ sim ∼ simeq ≃ cong ≅ asymp ≍ propto ∝ doteq ≐ triangleq ≜ coloneqq ≔ lesssim ≲ gtrsim ≳ lessgtr ≶
		prec ≺ succ ≻ preceq ⪯ succeq ⪰ in ∈ notin ∉ ni ∋ subset ⊂ supset ⊃ subseteq ⊆ supseteq ⊇ subsetneq ⊊
		supsetneq ⊋ nsubseteq ⊈ nsupseteq ⊉ sqsubseteq ⊑ sqsupseteq ⊒ mid ∣ nmid ∤ vdots ⋮ parallel ∥ nparallel ∦
		perp ⟂ vdash ⊢ dashv ⊣ models ⊨ vDash ⊨ nless ≮ ngtr ≯ nleq ≰ ngeq ≱ nsim ≁ ncong ≇ bowtie ⋈ smile ⌣ frown ⌢
		therefore ∴ because ∵ to → rightarrow → gets ← leftarrow ← leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐
		Leftrightarrow ⇔ longrightarrow ⟶ longleftarrow ⟵ longleftrightarrow ⟷ Longrightarrow ⟹ Longleftarrow ⟸
		Longleftrightarrow ⟺ implies ⟹ impliedby ⟸ iff ⟺ mapsto ↦ longmapsto ⟼ uparrow ↑ downarrow ↓ updownarrow ↕
		Uparrow ⇑ Downarrow ⇓ nearrow ↗ searrow ↘ swarrow ↙ nwarrow ↖ hookrightarrow ↪ hookleftarrow ↩
		twoheadrightarrow ↠ rightsquigarrow ⇝ leadsto ⇝ nrightarrow ↛ nleftarrow ↚ nRightarrow ⇏ nLeftrightarrow ⇎
		rightleftharpoons ⇌ rightleftarrows ⇄ rightrightarrows ⇉ rightharpoonup ⇀ leftharpoonup ↼ Updownarrow ⇕
		owns ∋ leftharpoondown ↽ rightharpoondown ⇁ eqslantless ⪕ eqslantgtr ⪖ lessapprox ⪅ gtrapprox ⪆ approxeq ≊
		lessdot ⋖ gtrdot ⋗ lll ⋘ llless ⋘ ggg ⋙ gggtr ⋙ gtrless ≷ lesseqgtr ⋚ gtreqless ⋛ lesseqqgtr ⪋ gtreqqless ⪌
		doteqdot ≑ Doteq ≑ eqcirc ≖ risingdotseq ≓ circeq ≗ fallingdotseq ≒ backsim ∽ thicksim ∼ backsimeq ⋍
		thickapprox ≈ subseteqq ⊆ supseteqq ⊇ Subset ⋐ Supset ⋑ sqsubset ⊏ sqsupset ⊐ preccurlyeq ≼ succcurlyeq ≽
		curlyeqprec ⋞ curlyeqsucc ⋟ precsim ≾ succsim ≿ precapprox ⪷ succapprox ⪸ vartriangleleft ⊲ lhd ⊲
		vartriangleright ⊳ rhd ⊳ trianglelefteq ⊴ unlhd ⊴ trianglerighteq ⊵ unrhd ⊵ Vdash ⊩ Vvdash ⊪ smallsmile ⌣
		shortmid ∣ smallfrown ⌢ shortparallel ∥ bumpeq ≏ between ≬ Bumpeq ≎ pitchfork ⋔ varpropto ∝ backepsilon ϶
		eqsim ≂ Join ⋈ nleqslant ⩽̸ ngeqslant ⩾̸ nleqq ≦̸ ngeqq ≧̸ lneq ⪇ gneq ⪈ lneqq ≨ gneqq ≩ lvertneqq ≨
		gvertneqq ≩ lnsim ⋦ gnsim ⋧ lnapprox ⪉ gnapprox ⪊ nprec ⊀ nsucc ⊁ npreceq ⋠ nsucceq ⋡ precneqq ⪵ succneqq ⪶
		precnsim ⋨ succnsim ⋩ precnapprox ⪹ succnapprox ⪺ nshortmid ∤ nshortparallel ∦ nvdash ⊬ nvDash ⊭ nVdash ⊮
		nVDash ⊯ ntriangleleft ⋪ ntriangleright ⋫ ntrianglelefteq ⋬ ntrianglerighteq ⋭ nsubseteqq ⊈ nsupseteqq ⊉
		varsubsetneq ⊊ varsupsetneq ⊋ subsetneqq ⊊ supsetneqq ⊋ varsubsetneqq ⊊ varsupsetneqq ⊋ leftleftarrows ⇇
		leftrightarrows ⇆ Lleftarrow ⇚ Rrightarrow ⇛ twoheadleftarrow ↞ leftarrowtail ↢ rightarrowtail ↣
		looparrowleft ↫ looparrowright ↬ leftrightharpoons ⇋ curvearrowleft ↶ curvearrowright ↷ circlearrowleft ↺
		circlearrowright ↻ Lsh ↰ Rsh ↱ upuparrows ⇈ downdownarrows ⇊ upharpoonleft ↿ upharpoonright ↾
		downharpoonleft ⇃ restriction ↾ multimap ⊸ downharpoonright ⇂ leftrightsquigarrow ↭ dashrightarrow ⇢
		dashleftarrow ⇠ nLeftarrow ⇍ nleftrightarrow ↮ eqqcolon ≕ Coloneqq ⩴ mapsfrom ↤`,
	opening: `{ { lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖ llbracket ⟦ lmoustache ⟮ lgroup ⟮
		ulcorner ⌜ llcorner ⌞`,
	closing: `} } rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖ rrbracket ⟧ rmoustache ⟯ rgroup ⟯
		urcorner ⌝ lrcorner ⌟`,
	punctuation: `colon : ldotp . cdotp ⋅`,
	operator: `sum ∑ prod ∏ coprod ∐ int ∫ iint ∬ iiint ∭ oint ∮ bigcup ⋃ bigcap ⋂ bigsqcup ⨆ bigvee ⋁
		bigwedge ⋀ bigoplus ⨁ bigotimes ⨂ bigodot ⨀ biguplus ⨄ intop ∫ iiiint ⨌ oiint ∯`,
}

// symbols maps each command of symbolNames, and each character beyond ASCII
// that one stands for, to its symbol.
var symbols = sync.OnceValue(func() map[string]symbol {
	m := make(map[string]symbol, 1000)
	for c := operator; c >= ordinary; c-- { // in this order, so that a character of two classes is ordinary
		for name, text := range commandPairs(symbolNames[c]) {
			m[name] = symbol{text, c}
			if len(text) > 1 {
				m[text] = m[name]
			}
		}
	}
	return m
})

// commandPairs reads words that are, in turn, a command without its backslash and its value.
func commandPairs(text string) map[string]string {
	m := map[string]string{}
	for words := strings.Fields(text); len(words) > 0; words = words[2:] {
		m[`\`+words[0]] = words[1]
	}
	return m
}

// lazyPairs is [commandPairs] on first use, which costs the program's start nothing.
func lazyPairs(text string) func() map[string]string {
	return sync.OnceValue(func() map[string]string { return commandPairs(text) })
}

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
	case ")", "]", "}", "!", "?":
		return symbol{t, closing}
	case ",", ";":
		return symbol{t, punctuation}
	case "~":
		return symbol{"\u00a0", ordinary}
	}
	return cmp.Or(symbols()[t], symbol{t, ordinary})
}

// symbol returns the atom of s.
func (p *parser) symbol(s symbol) atom {
	a := atom{class: s.class, sign: s.text}
	attrs := classAttribute(when(p.heavy, "tex-bold"))
	switch {
	case s.text == "′":
		return atom{mathML: primes(1, p.style >= scriptStyle)}
	case s.class == ordinary && !strings.ContainsAny(s.text, `|‖/\.∀∃∄¬`):
		return atom{mathML: p.font.identifier(s.text)}
	case s.class == operator && !strings.ContainsAny(s.text, "∫∬∭⨌∮∯"):
		attrs, a.limits = attrs+movableLimits, true
	case s.class != operator && strings.ContainsFunc(s.text, mayStretch):
		attrs += ` stretchy="false"`
	}
	a.mathML = element("mo", attrs, escape(s.text))
	return a
}

// primes returns n primes of the text font, in which they are already small and raised.
// In a superscript the style sheet undoes that.
func primes(n int, inScript bool) string {
	mathML := element("mtext", ` class="tex-prime"`, strings.Repeat("′", n))
	if inScript {
		return element("mrow", ` class="tex-lowered"`, mathML)
	}
	return mathML
}

// mayStretch reports whether a browser may make r as large as its neighbours.
func mayStretch(r rune) bool {
	return strings.ContainsRune(delimiters+"∥", r) || '←' <= r && r <= '⇿' || '⟵' <= r && r <= '⟿'
}

// functions holds the named functions. Those that have "limits" take a subscript beneath them.
var functions = lazyPairs(`sin - cos - tan - cot - sec - csc - arcsin - arccos - arctan - sinh - cosh - tanh - coth -
	tg - ctg - arctg - arcctg - sh - ch - th - cosec - log - ln - lg - exp - arg - deg - dim - hom - ker - sgn - lcm - mex -
	lim limits max limits min limits sup limits inf limits det limits gcd limits Pr limits`)
