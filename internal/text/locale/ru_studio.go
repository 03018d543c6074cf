package locale

// studioEntries are the studio's pages.
var studioEntries = []entry{}
