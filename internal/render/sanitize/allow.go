package sanitize

import "strings"

// The lists of what markup may hold. Names are as the HTML parser spells them.
var (
	// safeElements are those that are kept, by namespace.
	safeElements = map[string]map[string]bool{
		"": set(`a abbr acronym address article aside audio b bdi bdo big blockquote br caption center cite code col colgroup
			dd del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hgroup hr i img ins kbd li
			main mark meter nav ol p pre progress q rp rt ruby s samp section small span strike strong sub summary sup
			table tbody td tfoot th thead time tr tt u ul var video wbr`),
		"svg": set(`svg a animate animateMotion animateTransform circle clipPath defs desc ellipse feBlend feColorMatrix
			feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight feDropShadow
			feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feMerge feMergeNode feMorphology feOffset fePointLight
			feSpecularLighting feSpotLight feTile feTurbulence filter foreignObject g image line linearGradient marker mask
			mpath path pattern polygon polyline radialGradient rect set stop switch symbol text textPath title tspan use view`),
		"math": set(`math annotation menclose merror mfenced mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot
			mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none semantics`),
	}
	// landmarks are kept as <div>, since the page's layout uses them.
	landmarks = set(`header main nav section`)
	// activeElements are those whose removal is reported.
	activeElements = set(`script iframe frame frameset object embed applet canvas input select textarea`)
	// hiddenElements show nothing, and are removed with their content.
	hiddenElements = set(`annotation-xml area base datalist head link map meta metadata noembed noframes param source template title track`)

	voidElements    = set(`area base br col embed hr img input link meta param source track wbr`) // they have no end tag
	rawTextElements = set(`script style iframe xmp noembed noframes`)                             // their text is not parsed
	safeSchemes     = set(`ftp http https mailto tel`)                                            // of links

	// safeAttributes and the safeFunctions of CSS neither run nor load anything.
	safeAttributes = set(`abbr align alt bgcolor border cellpadding cellspacing class clear color cols colspan controls datetime dir
		face headers height hidden high id lang loop low max min muted nowrap open optimum reversed role rowspan rules scope
		size span start summary title type valign value width

		accent accentunder columnalign columnspan depth display displaystyle encoding fence form largeop linethickness
		lspace mathbackground mathcolor mathsize mathvariant maxsize minsize movablelimits notation rowalign rspace
		scriptlevel separator stretchy symmetric voffset

		accumulate additive alignment-baseline amplitude attributeName attributeType azimuth baseFrequency baseline-shift
		begin bias by calcMode clip-path clip-rule clipPathUnits color-interpolation color-interpolation-filters cx cy d
		diffuseConstant direction divisor dominant-baseline dur dx dy edgeMode elevation end exponent fill fill-opacity
		fill-rule filter filterUnits flood-color flood-opacity font-family font-size font-stretch font-style font-variant
		font-weight fr from fx fy gradientTransform gradientUnits image-rendering in in2 intercept k1 k2 k3 k4 kernelMatrix
		keyPoints keySplines keyTimes lengthAdjust letter-spacing lighting-color marker-end marker-mid marker-start
		markerHeight markerUnits markerWidth mask maskContentUnits maskUnits mode numOctaves offset opacity operator order
		orient overflow paint-order path pathLength patternContentUnits patternTransform patternUnits pointer-events points
		preserveAspectRatio primitiveUnits r radius refX refY repeatCount repeatDur requiredFeatures result rotate rx ry scale
		seed shape-rendering slope specularConstant specularExponent spreadMethod startOffset stdDeviation stop-color
		stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
		stroke-opacity stroke-width surfaceScale systemLanguage tableValues text-anchor text-decoration text-rendering
		textLength to transform transform-origin values vector-effect viewBox visibility word-spacing writing-mode
		x x1 x2 xChannelSelector xml:space y y1 y2 yChannelSelector z`)
	safeFunctions = set(`rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark calc min max clamp var
		linear-gradient radial-gradient conic-gradient repeating-linear-gradient repeating-radial-gradient
		matrix translate translatex translatey scale scalex scaley rotate skew skewx skewy repeat minmax fit-content
		blur brightness contrast drop-shadow grayscale invert opacity saturate cubic-bezier steps counter
		rect inset circle ellipse polygon path`)
)

func set(list string) map[string]bool {
	isListed := make(map[string]bool, len(list)/6)
	for word := range strings.FieldsSeq(list) {
		isListed[word] = true
	}
	return isListed
}

// IsElement reports whether the sanitiser knows name as an element of HTML.
func IsElement(name string) bool {
	return safeElements[""][name] || activeElements[name] || hiddenElements[name]
}
