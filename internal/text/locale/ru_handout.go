package locale

// handoutEntries are the words of sheets and keys, and what handout says.
var handoutEntries = []entry{}
