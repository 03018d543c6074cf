package locale

// statementEntries are the sentences of a problem's statement.
var statementEntries = []entry{}
