package locale

// launchEntries are the command "studio", and what its server refuses.
var launchEntries = []entry{}
