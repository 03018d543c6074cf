package locale

// commandEntries are the help of the commands, and what the small ones say.
var commandEntries = []entry{}
