package locale

// pageEntries are a page's own words, and the warnings of rendering.
var pageEntries = []entry{}
