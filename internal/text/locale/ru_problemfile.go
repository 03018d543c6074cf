package locale

// problemFileEntries are the mistakes and warnings of a problem file.
var problemFileEntries = []entry{}
