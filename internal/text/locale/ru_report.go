package locale

// reportEntries are what report says, and the mistakes in a notebook.
var reportEntries = []entry{}
