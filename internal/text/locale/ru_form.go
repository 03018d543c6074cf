package locale

// formEntries are the studio's form for a problem file.
var formEntries = []entry{}
