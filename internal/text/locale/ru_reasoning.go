package locale

// reasoningEntries are the sentences that say why an answer holds.
var reasoningEntries = []entry{}
