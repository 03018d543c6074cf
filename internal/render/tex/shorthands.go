package tex

import "sync"

// shorthands holds the commands that stand for other TeX.
var shorthands = sync.OnceValue(func() map[string]macro {
	macros := map[string]macro{}
	var in input
	in.push(tokenize(shorthandSource))
	for in.skipSpace(); in.ahead(0) != ""; in.skipSpace() {
		name := in.take()
		macros[name] = in.plainDefinition(name)
	}
	return macros
})

// shorthandSource holds definitions as they would follow \def.
const shorthandSource = `
% Fractions and roots
\dfrac{\genfrac{}{}{}0} \tfrac{\genfrac{}{}{}1}
\binom{\genfrac(){0pt}{}} \dbinom{\genfrac(){0pt}0} \tbinom{\genfrac(){0pt}1}
\choose{\atopwithdelims()} \brace{\atopwithdelims\{\}} \brack{\atopwithdelims[]}
\root#1\of{\sqrt[{#1}]}

% Functions and operators
\bmod{\;\mathrm{mod}\;} \mod{\mkern12mu\mathrm{mod}\mkern6mu} \pod#1{\mkern8mu(#1)} \pmod#1{\pod{\mathrm{mod}\mkern6mu#1}}
\limsup{\operatorname*{lim\,sup}} \liminf{\operatorname*{lim\,inf}}
\injlim{\operatorname*{inj\,lim}} \projlim{\operatorname*{proj\,lim}}
\argmax{\operatorname*{arg\,max}} \argmin{\operatorname*{arg\,min}}
\varlimsup{\mathop{\overline{\mathrm{lim}}}} \varliminf{\mathop{\underline{\mathrm{lim}}}}
\varinjlim{\mathop{\underrightarrow{\mathrm{lim}}}} \varprojlim{\mathop{\underleftarrow{\mathrm{lim}}}}
\idotsint{\int\cdots\int} \smallint{\mathop{\textstyle\int}}

% One thing over or beside another
\stackrel#1#2{\mathrel{\overset{#1}{#2}}} \stackbin#1#2{\mathbin{\overset{#1}{#2}}} \buildrel#1\over{\stackrel{#1}}
\overunderset#1#2#3{\overset{#1}{\underset{#2}{#3}}} \substack#1{\begin{subarray}{c}#1\end{subarray}}
\sideset#1#2#3{\mathop{\vphantom{#3}#1{#3}#2}} \prescript#1#2#3{{{}^{#1}_{#2}#3}} \centernot{\not}

% Boxes and space
\boxed#1{\enclose{box}{\displaystyle#1}} \fbox#1{\enclose{box}{\text{#1}}}
\llap{\mathllap} \rlap{\mathrlap} \clap{\mathclap} \vcenter#1{\begin{matrix}#1\end{matrix}}
\strut{\Space{0pt}{8.5pt}{3.5pt}} \mathstrut{\vphantom(} \hfil{\hfill} \hfilll{\hfill}

% The tables of plain TeX
\cr{\\} \newline{\\} \shoveleft#1{#1\hfill} \shoveright#1{\hfill#1}
\matrix#1{\begin{matrix}#1\end{matrix}} \array{\matrix} \pmatrix#1{\begin{pmatrix}#1\end{pmatrix}}
\cases#1{\begin{cases*}#1\end{cases*}} \displaylines#1{\begin{gathered}#1\end{gathered}}
\eqalign#1{\begin{aligned}#1\end{aligned}} \eqalignno{\eqalign} \leqalignno{\eqalign} \leqno{\eqno} \shortintertext{\intertext}

% Letters and signs
\circledS{\enclose{circle}{\scriptstyle\mathrm S}} \doublebarwedge{\mathbin{\overline\barwedge}}
\N{\mathbb N} \Z{\mathbb Z} \Q{\mathbb Q} \R{\mathbb R} \C{\mathbb C} \Bbb{\mathbb} \bm{\boldsymbol} \pmb{\boldsymbol}
\TeX{\text{TeX}} \LaTeX{\text{LaTeX}}

% Dirac's brackets
\bra#1{{\langle#1|}} \ket#1{{|#1\rangle}} \braket#1{{\langle#1\rangle}} \ketbra#1#2{\ket{#1}\bra{#2}}
\Bra#1{\left\langle#1\right|} \Ket#1{\left|#1\right\rangle} \Ketbra#1#2{\Ket{#1}\Bra{#2}} \set{\Set}

% Fine adjustments, which are left to the browser
\skew#1{\vspace{#1mu}} \uproot{\skew} \leftroot{\skew} \allowbreak{} \nobreak{} \relax{} \displaylimits{} \require#1{}
`
