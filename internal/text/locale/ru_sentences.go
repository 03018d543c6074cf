package locale

// sentenceEntries are what the sentences of a statement were taken to mean.
var sentenceEntries = []entry{}
